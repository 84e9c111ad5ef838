"""The back end for a browser, under Pyodide. The scripts in `page/` speak to the browser for it."""
