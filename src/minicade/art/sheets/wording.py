"""What each defect is called, and what to do about it."""

from minicade.core.text import Text

CHECKERBOARD = Text(
    "a checkerboard of {square} px squares ({dark}, {light}) is painted over {share:.0%} of the "
    "picture, in place of transparency",
    "画面的 {share:.0%} 是画上去的棋盘格（{dark}、{light}，每格 {square} 像素），并非真正透明",
)
OPAQUE = Text(
    "{share:.0%} of the picture is an opaque {colour} background",
    "画面的 {share:.0%} 是不透明的 {colour} 背景",
)
GLOW = Text(
    "a glow or shadow about {width} px wide lies round the sprites",
    "精灵周围有约 {width} 像素宽的光晕或阴影",
)
FRINGE = Text(
    "{share:.0%} of the sprites' edges have a {colour} fringe",
    "精灵边缘的 {share:.0%} 带有 {colour} 杂边",
)
SPECKLE = Text("{count} stray specks cover {pixels} px", "有 {count} 个杂点，共 {pixels} 像素")
UNEVEN = Text(
    "{pixels} px inside solid shapes are see-through, down to an alpha of {least}",
    "实心图形内部有 {pixels} 像素半透明，alpha 最低为 {least}",
)
SIZE = Text(
    "the picture is {real[0]}×{real[1]}, but {requested[0]}×{requested[1]} was asked for",
    "图片实际为 {real[0]}×{real[1]}，而要求的是 {requested[0]}×{requested[1]}",
)
OFF_GRID = Text(
    "{count} sprites are off the even {grid[0]}×{grid[1]} grid, by up to {offset} px; "
    "{crossing} cross a cell's edge",
    "有 {count} 个精灵偏离了均分的 {grid[0]}×{grid[1]} 网格，最多 {offset} 像素；"
    "其中 {crossing} 个越过了格线",
)
PIXEL_ART = Text(
    "this is pixel art, at {scale:g} px to a dot", "这是像素画，每个点占 {scale:g} 像素"
)

USE_NEAREST = Text(
    'give its sprites filter = "nearest" in the manifest, to keep the pixels hard',
    '请在清单里给精灵写上 filter = "nearest"，以保持像素边缘锐利',
)
CLEAN = Text(
    "`art slice -o DIR` cleans a copy, as does clean = true in a manifest",
    "`art slice -o 文件夹` 会输出清理后的副本；也可以在清单里写 clean = true",
)
CLEAN_OR_SAMPLE = Text(
    f"{CLEAN.en}; for tiles, use sample and mask", f"{CLEAN.zh}；方块类素材可用 sample 和 mask"
)
MEASURE = Text(
    "do not cut by even cells; use the rectangles that `art slice` measures",
    "不要按均分的格子裁切，请使用 `art slice` 量出的矩形",
)
