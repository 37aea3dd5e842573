from http.client import HTTPConnection

import pytest

from tools.static_server import StaticServer


def get(server, path):
    connection = HTTPConnection("127.0.0.1", server.port)
    try:
        connection.request("GET", path)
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


def test_it_comes_back_at_the_same_address(tmp_path):
    (tmp_path / "index.html").write_text("page")
    with StaticServer(tmp_path) as server:
        url = server.url
        server.stop()
        with pytest.raises(ConnectionRefusedError):
            get(server, "/")
        server.start()
        assert (server.url, get(server, "/")) == (url, (200, b"page"))
