"""The interactive pages: what the build ships to the browser, and the Python that answers there."""
