"""What `app/compat` relies on in Textual and textual-serve. These fail when that changes."""

import inspect
import re
import sys
from functools import cache
from importlib import import_module

import pytest
from textual.app import App
from textual.dom import DOMNode
from textual.drivers.web_driver import WebDriver
from textual.widgets import OptionList
from textual_serve.app_service import AppService

from app.compat.app_driver import driver_of
from app.compat.option_list import would_crash
from tests.test_architecture import ROOT, imports, modules

SOURCES = [path for package in ("app", "widgets") for path in (ROOT / package).rglob("*.py")]


@pytest.mark.skipif(sys.platform == "win32", reason="the driver needs termios")
def test_the_linux_driver_still_decodes_strictly_and_resumes_on_any_sigcont():
    from textual._xterm_parser import XTermParser
    from textual.drivers.linux_driver import LinuxDriver

    assert 'getincrementaldecoder("utf-8")().decode' in inspect.getsource(
        LinuxDriver.run_input_thread
    )
    assert "self.resume_application_mode()" in inspect.getsource(LinuxDriver._sigcont_application)
    parser = XTermParser()
    assert [event.key for event in [*parser.feed("a\x1b[A"), *parser.tick()]] == ["a", "up"]


def test_the_web_driver_still_has_its_app_and_does_not_exit_it():
    source = inspect.getsource(WebDriver.run_input_thread)
    assert "self._app = app" in inspect.getsource(WebDriver.__base__) and "exit(" not in source


def test_the_web_driver_still_sets_the_terminal_modes_that_we_set_again():
    source = inspect.getsource(WebDriver.start_application_mode)
    assert set(re.findall(r"\[\?(\d+[hl])", source)) == {"1049h", "25l", "1003h"}
    assert re.findall(r"self\.(_enable_\w+)", source) == [
        "_enable_mouse_support",
        "_enable_bracketed_paste",
    ]


async def test_an_app_still_keeps_its_driver_where_we_look():
    async with (app := App()).run_test():
        assert driver_of(app).is_headless


def test_the_app_service_still_starts_its_process_where_we_replace_that():
    opening = inspect.getsource(AppService._open_app_process)
    assert re.findall(r"self\.(_\w+) = ", opening) == ["_process", "_stdin"]
    assert "self._open_app_process(width, height)" in inspect.getsource(AppService.start)


async def test_an_option_list_still_raises_if_it_is_paged_before_it_has_a_size():
    app = App()
    async with app.run_test():
        with app.batch_update():
            await app.mount(listed := OptionList("one", "two"))
            app.screen.set_focus(listed)
            listed.highlighted, listed.has_focus = 0, True
            assert would_crash(app.screen, "pagedown")
            with pytest.raises(LookupError):
                listed.action_page_down()


@cache
def private_names_of(cls):
    """The private methods and attributes that a class of Textual's defines."""
    assigned = re.findall(r"self\.(_[a-z]\w*)(?:: [^=\n]+)? = ", inspect.getsource(cls))
    return {name for name in [*vars(cls), *assigned] if re.match("_[a-z]", name)}


def test_no_screen_or_widget_reuses_a_private_name_of_textuals():
    """A method `_uncover` would silently replace the one that Textual calls for `loading`."""
    clashes, checked = [], 0
    for name in modules():
        if name.startswith("rules") or name.endswith(("__main__", "windows", "terminal_driver")):
            continue
        for cls in vars(module := import_module(name)).values():
            if isinstance(cls, type) and issubclass(cls, DOMNode) and cls.__module__ == name:
                bases = [it for it in cls.__mro__ if it.__module__.startswith("textual.")]
                theirs = set().union(*map(private_names_of, bases))
                ours = re.findall(r"(?:def |self\.|^    )(_[a-z]\w*)", inspect.getsource(cls), re.M)
                clashes += [f"{module.__name__}.{cls.__name__}.{it}" for it in theirs & set(ours)]
                checked += 1
    assert sorted(clashes) == [] and checked > 40


def test_only_compat_imports_a_private_module_of_a_dependency():
    private = {
        path.parent.name
        for path in SOURCES
        for name in imports(path)
        if name.startswith("textual") and "._" in name
    }
    assert private == {"compat"}
