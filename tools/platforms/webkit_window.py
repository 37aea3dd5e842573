"""A browser for WebKitWebDriver to start. WebKit's own MiniBrowser stores nothing while it is driven."""

import sys
from typing import Any

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})

from gi.repository import Gtk, WebKit2  # noqa: E402

# Flutter and Flet choose their ways by it.
_IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.6 Mobile/15E148 Safari/604.1"
)


def _context(profile: str, proxy_port: str) -> Any:
    data = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=f"{profile}/cache")
    proxy = WebKit2.NetworkProxySettings.new(f"http://127.0.0.1:{proxy_port}", ["127.0.0.1"])
    data.set_network_proxy_settings(WebKit2.NetworkProxyMode.CUSTOM, proxy)
    context = WebKit2.WebContext.new_with_website_data_manager(data)
    context.set_preferred_languages(["en-GB"])
    context.set_automation_allowed(True)
    return context


def main(profile: str, proxy_port: str, width: str, height: str, script: str) -> None:
    context = _context(profile, proxy_port)
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.get_settings().set_user_agent(_IPHONE)
    view.get_settings().set_enable_write_console_messages_to_stdout(True)
    # No test may switch on the computer's real camera.
    view.get_settings().set_enable_mock_capture_devices(True)
    where, when = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START
    view.get_user_content_manager().add_script(WebKit2.UserScript.new(script, where, when, None, None))
    view.connect("close", Gtk.main_quit)

    def serve(_: object, session: Any) -> None:
        about = WebKit2.ApplicationInfo.new()
        about.set_name("WebKitGTK")
        about.set_version(WebKit2.get_major_version(), WebKit2.get_minor_version(), 0)
        session.set_application_info(about)
        session.connect("create-web-view", lambda _: view)

    context.connect("automation-started", serve)
    window = Gtk.Window(default_width=int(width), default_height=int(height))
    window.add(view)
    window.show_all()
    view.load_uri("about:blank")
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
