"""Draws a PDF's pages as pictures."""

import io
import threading

_DPI = 200
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe


def pictures(pdf: bytes) -> tuple[bytes, ...]:
    import pypdfium2  # only this format pays for the import

    files = []
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            file = io.BytesIO()
            page.render(_DPI / 72).to_pil().save(file, "png", dpi=(_DPI, _DPI))
            files.append(file.getvalue())
    return tuple(files)
