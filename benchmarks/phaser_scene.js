// What a team would write in Phaser: 33 tiles in layers, of which a tapped one flies to the tray.
// PICTURES is a list of data addresses. The canvas has two pixels to a point, as ours has.
class Table extends Phaser.Scene {
  preload() {
    PICTURES.forEach((address, kind) => this.load.image(`kind-${kind}`, address));
  }

  create() {
    this.add.rectangle(390, 1400, 740, 130, 0xfff6e5).setStrokeStyle(6, 0x5a3a22);
    this.add.text(390, 80, "Level 6", { fontSize: 40, color: "#fff" }).setOrigin(0.5);
    this.picked = 0;
    this.tiles = Array.from({ length: 33 }, (_, at) => {
      const layer = Math.floor(at / 12);
      const x = 150 + (at % 4) * 130 + layer * 45;
      const y = 400 + Math.floor((at % 12) / 4) * 200 + layer * 60;
      const tile = this.add.image(x, y, `kind-${at % PICTURES.length}`).setInteractive();
      return tile.on("pointerup", () => this.pick(tile));
    });
    window.minicade = { scene: this };
  }

  pick(tile) {
    tile.disableInteractive();
    const x = 90 + (this.picked++ % 7) * 100;
    this.tweens.add({ targets: tile, x, y: 1400, scale: 0.75, duration: 260, ease: "Cubic.Out" });
  }

  /** The middles of the tiles that can be tapped, in CSS pixels. */
  targets() {
    return this.tiles.filter((tile) => tile.input.enabled).map((tile) => [tile.x / 2, tile.y / 2]);
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  width: 780,
  height: 1688,
  backgroundColor: "#cc2936",
  banner: false,
  scale: { mode: Phaser.Scale.FIT },
  scene: Table,
});
