"""A PDF's pages as PNG pictures."""

import io
import threading

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe


def pictures(pdf: bytes, dpi: int = 200, pages: int | None = None) -> list[bytes]:
    """Draw every page of a PDF as a PNG, or only the first `pages` of them."""
    import pypdfium2  # only this format pays for the import

    files = []
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        for number in range(pages or len(document)):
            file = io.BytesIO()
            document[number].render(dpi / 72).to_pil().save(file, "png", dpi=(dpi, dpi))
            files.append(file.getvalue())
    return files
