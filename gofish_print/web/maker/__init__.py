"""The maker: one page, which runs on a local server or wholly inside the browser."""
