"""The parts of an .xlsx file.

They are read directly, as no pure-Python library streams a worksheet and also tells its hidden
rows, its raised digits and its pictures, or opens the strict kind of workbook.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse

from defusedxml import ElementTree as defused

from gofish_print import limits
from gofish_print.errors import Message
from gofish_print.source import Source


class Link(NamedTuple):
    kind: str  # such as "worksheet" or "image"
    path: str


class Package:
    """The zip archive of a workbook, whose parts are read within limits on their size."""

    def __init__(self, source: Source) -> None:
        self._source, self._archive = source, zipfile.ZipFile(io.BytesIO(source.data))
        self._room = {"cells": limits.WORKBOOK_BYTES, "pictures": limits.WORKBOOK_PICTURE_BYTES}
        self._pictures: dict[str, bytes] = {}

    def _read(self, path: str, use: str) -> bytes:
        """Unzip a part, or raise an input error once cells or pictures exceed their limit."""
        self._room[use] -= self._archive.getinfo(path).file_size
        if self._room[use] < 0:
            raise self._source.error(Message("lists.workbook_too_large"))
        return self._archive.read(path)

    def picture(self, path: str) -> bytes:
        """Return the bytes of a picture in the workbook, unzipping it only once."""
        if path not in self._pictures:
            self._pictures[path] = self._read(path, "pictures")
        return self._pictures[path]

    def elements(self, path: str, *tags: str) -> Iterator[Element]:
        """Yield a part's elements that have these tags, as each one ends.

        Their tags lose the namespaces, in which the two kinds of workbook differ.
        """
        data = self._read(path, "cells")
        # Entities are declared before the first element, so the faster parser can do the rest.
        next(defused.iterparse(io.BytesIO(data), ("start",), forbid_dtd=True))
        for _, element in iterparse(io.BytesIO(data)):
            element.tag = element.tag.rpartition("}")[2]
            if element.tag in tags:
                yield element
                element.clear()

    def links(self, path: str) -> dict[str, Link]:
        """Return the parts that this one refers to, by their ids."""
        folder, name = posixpath.split(path)
        index = posixpath.join(folder, "_rels", f"{name}.rels")
        if index not in self._archive.NameToInfo:
            return {}
        return {
            link.attrib["Id"]: Link(
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.elements(index, "Relationship")
            if link.get("TargetMode") != "External"
        }


def link_id(element: Element, name: str = "id") -> str:
    """Return the id by which an element refers to another part, or empty text."""
    return next((value for key, value in element.attrib.items() if key.endswith(f"}}{name}")), "")


def is_on(element: Element, attribute: str) -> bool:
    """Tell whether an element's attribute is set to true."""
    return element.get(attribute) in ("1", "true")
