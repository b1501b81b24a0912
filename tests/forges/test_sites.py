import pytest

from app.forges.sites import site_at

GITHUB = "https://github.com/example/shop/pull/7"


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("https://github.com/example/shop.git", GITHUB),
        ("git@github.com:example/shop.git", GITHUB),
        ("git@github.com-work:example/shop.git", GITHUB),
        ("github.com_home:example/shop", GITHUB),
        ("ssh://git@ssh.github.com:443/example/shop.git", GITHUB),
        ("git@altssh.gitlab.com:example/web/shop.git", "https://gitlab.com/example/web/shop/-/merge_requests/7"),
        ("https://github.example:8443/example/shop", "https://github.example:8443/example/shop/pull/7"),
        ("http://gitea.example:3000/example/shop/", "http://gitea.example:3000/example/shop/pulls/7"),
        ("ssh://git@gitlab.example:2222/example/shop.git", "https://gitlab.example/example/shop/-/merge_requests/7"),
        ("git@bitbucket.org:example/shop.git", "https://bitbucket.org/example/shop/pull-requests/7"),
        ("git@github-work:example/shop.git", None),
        ("git@github.example-work:example/shop.git", None),
        ("https://git.example/github.mirror/shop.git", None),
        ("/srv/github.com/example/shop.git", None),
    ],
)
def test_the_right_link_or_none(address, link):
    site = site_at(address)
    assert (site and site.pull_request(7)) == link


def test_the_operator_can_say_that_a_host_is_github():
    assert site_at("git@code.example:example/shop", is_github=True).url == "https://code.example/example/shop"
