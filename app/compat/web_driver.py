"""Textual's driver for a browser, mended so that the app exits when its input ends."""

from contextlib import suppress

from textual.drivers.web_driver import WebDriver


class ExitingWebDriver(WebDriver):
    """With `WebDriver` itself, a guest's process would outlive its browser and its host."""

    def run_input_thread(self) -> None:
        super().run_input_thread()
        app = self._app  # a driver has no public way to its app
        with suppress(RuntimeError):  # the app is exiting already
            app.call_from_thread(app.exit)
