from http.client import HTTPConnection, IncompleteRead

import pytest

from tools.drivers.static_server import Break, StaticServer


def get(server, path, timeout=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=timeout)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def test_it_serves_only_its_folder_under_its_sub_path(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("page")
    (tmp_path / "beside.txt").write_text("not published")
    with StaticServer(tmp_path / "site", sub_path="cards") as server:
        assert get(server, "/cards/?a=1") == (200, b"page")
        assert [get(server, path)[0] for path in ("/index.html", "/cards/../beside.txt")] == [404, 404]
    assert (server.served, server.bytes_served, len(server.missing)) == ([("index.html", 4)], 4, 2)


def test_it_sends_the_rest_of_a_file_unless_told_not_to(tmp_path):
    (tmp_path / "index.html").write_text("page")
    with StaticServer(tmp_path) as server:
        assert get(server, "/", Range="bytes=1-") == (206, b"age")
        assert get(server, "/", Range="bytes=4-")[0] == 416
        server.takes_ranges = False
        assert get(server, "/", Range="bytes=1-") == (200, b"page")


@pytest.mark.parametrize(
    ("kind", "error"), [("cut", IncompleteRead), ("reset", ConnectionResetError), ("stall", TimeoutError)]
)
def test_it_breaks_an_answer_as_asked(tmp_path, kind, error):
    (tmp_path / "index.html").write_text("page")
    with StaticServer(tmp_path) as server, pytest.raises(error):
        server.breaks = lambda name, size: Break(kind, size // 2)
        get(server, "/", timeout=0.2 if kind == "stall" else None)


def test_it_comes_back_at_the_same_address(tmp_path):
    (tmp_path / "index.html").write_text("page")
    with StaticServer(tmp_path) as server:
        url = server.url
        server.stop()
        with pytest.raises(ConnectionRefusedError):
            get(server, "/")
        server.start()
        assert (server.url, get(server, "/")) == (url, (200, b"page"))
