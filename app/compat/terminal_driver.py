"""Textual's driver for Linux and macOS, patched to survive invalid bytes and stray signals."""

import codecs
import errno
import os
import re
import select
import signal
import sys
import termios

# Textual's input loop has no hook to filter bytes, so we replace it and need its private parser.
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

# An old terminal reports the mouse in raw bytes, which Textual cannot use or even decode.
_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M(.{0,3})", re.DOTALL)


class ForgivingDriver(LinuxDriver):
    """Drops bytes that are not text, where `LinuxDriver` would crash on them."""

    _is_suspended = False

    def start_application_mode(self) -> None:
        # In the background, Textual gives up and counts on being resumed by a second SIGCONT.
        self._wait_for_foreground()
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def _wait_for_foreground(self) -> None:
        """Stay stopped for as long as the shell has Tercet in the background."""
        signal.signal(signal.SIGTTOU, signal.SIG_DFL)
        while True:
            try:
                return termios.tcdrain(self.fileno)  # SIGTTOU stops a background job here
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    return None

    def suspend_application_mode(self) -> None:
        self._is_suspended = True
        super().suspend_application_mode()

    def resume_application_mode(self) -> None:
        # Textual resumes on any SIGCONT, and a closing terminal sends one. That would start a
        # second pair of threads, and the first pair would keep the process alive for ever.
        if self._is_suspended:
            self._is_suspended = False
            super().resume_application_mode()

    def run_input_thread(self) -> None:
        encoding = sys.stdin.encoding if sys.stdin.encoding != "ascii" else "utf-8"
        decoder, parser = codecs.getincrementaldecoder(encoding)("ignore"), XTermParser()
        unfinished = b""  # the start of an old mouse report, whose rest has yet to come
        while not self.exit_event.is_set():
            text = ""
            if select.select([self.fileno], [], [], 0.1)[0]:
                data = unfinished + os.read(self.fileno, 4096)
                cut = [each for each in _OLD_MOUSE_REPORT.finditer(data) if len(each[1]) < 3]
                unfinished = cut[0][0] if cut else b""
                text = decoder.decode(_OLD_MOUSE_REPORT.sub(b"", data))
            for event in [*(parser.feed(text) if text else ()), *parser.tick()]:
                self.process_message(event)
