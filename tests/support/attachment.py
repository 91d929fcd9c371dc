"""The smallest web page that holds a .wseal file, as docs/format.md defines it."""

import base64

TAG = b'<script type="application/x-wseal" data-name="a.wseal">\n'


def attachment_of(sealed):
    digits = base64.encodebytes(sealed)
    return b"<!doctype html><script>throw 1</script>\n" + TAG + digits + b"</script>\n"


def attached_to(page):
    return base64.b64decode(page.partition(TAG)[2].partition(b"</script>")[0])
