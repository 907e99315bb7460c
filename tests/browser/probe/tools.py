import io

import lameenc
from PIL import Image

from minicade.studio.content import Content, Package


def build_content(request):
    picture, encoder = io.BytesIO(), lameenc.Encoder()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    silence = bytes(encoder.encode(bytes(20_000)) + encoder.flush())
    files = {"dot.png": picture.getvalue(), "sounds/beep-file.mp3": silence}
    return Content(Package({}, files), {"more": Package("more", group="later")})
