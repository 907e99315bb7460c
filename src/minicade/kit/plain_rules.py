"""Rules that need not say how their state is saved."""

from minicade.core.rules import Json, Rules, State

_CONTAINERS = (list, dict)


class PlainRules(Rules[State]):
    """Gives `dump` and `load` for a state that is JSON, or a dataclass whose fields all are."""

    def dump(self, state: State) -> Json:
        return _copy(state if isinstance(state, _CONTAINERS) else state.__dict__)

    def load(self, level: Json, data: Json) -> State:
        return _like(self.start(level), _copy(data))

    def search_copy(self, level: Json, state: State) -> State:
        return _like(state, self.dump(state))


def _like(state: State, data: Json) -> State:
    made: State = data if isinstance(state, _CONTAINERS) else type(state)(**data)
    return made


def _copy(data: Json) -> Json:
    if isinstance(data, list):
        return [_copy(each) if isinstance(each, _CONTAINERS) else each for each in data]
    if isinstance(data, dict):
        return {name: _copy(each) for name, each in data.items()}
    return data
