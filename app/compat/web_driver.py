"""Textual's driver for a browser, patched so that the app exits when its input ends."""

from contextlib import suppress

from textual.drivers.web_driver import WebDriver


class ExitingWebDriver(WebDriver):
    """Exits the app at end of input. `WebDriver` would leave a guest's process running."""

    def run_input_thread(self) -> None:
        super().run_input_thread()
        app = self._app  # a driver has no public attribute for its app
        with suppress(RuntimeError):  # the app is exiting already
            app.call_from_thread(app.exit)
