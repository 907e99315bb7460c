NOON = 1_800_000_000_000


def test_a_level_is_won_and_its_water_waits_while_wechat_is_hidden(launch, project):
    phone = launch(project("pipes"), stoppedAt=NOON)
    phone.tap("classic", "level-1")
    phone.middle("cell-2")
    phone.command("emit", "onHide", {})
    phone.set(stoppedAt=NOON + 60_000)
    phone.command("emit", "onShow", {"query": {}})
    phone.tap("continue", *[f"cell-{cell}" for cell in (2, 3, 3, 3, 7, 11)])
    phone.set(stoppedAt=NOON + 70_000)
    phone.says("CLEAR!")
