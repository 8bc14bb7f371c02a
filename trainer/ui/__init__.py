"""This package draws text, layouts, pages, charts and pixel pictures, and defines key bindings."""
