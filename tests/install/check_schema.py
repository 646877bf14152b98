#!/usr/bin/python3
"""Check that the schema in the first argument accepts the presets in the rest, and refuses some wrong ones."""

import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator

WRONG_LAYERS = [
    {"effect": "blot"},
    {"effect": "bolt", "params": {"swya": 1}},
    {"effect": "bolt", "params": {"sway": -1}},
    {"effect": "bolt", "params": {"color": "blue"}},
    {"effect": "bolt", "keys": {"stroke": []}},
    {"effect": "bolt", "bind": {"sway": {}}},
    {"effect": "bolt", "bind": {"writhe": {"input": "a"}}},
    {"effect": "bolt", "keys": {"sway": [{"time": 0, "value": 1, "ease": [2, 0, 1, 1]}]}},
    {"effect": "group", "on": {"at": "to"}},
    {"effect": "lantern", "keys": {"lights.0.position": [{"time": 0, "value": 5}]}},
]

schema, *presets = (json.loads(Path(name).read_text("utf-8")) for name in sys.argv[1:])
Draft7Validator.check_schema(schema)
validator = Draft7Validator(schema)
for preset in presets:
    validator.validate(preset)
for layer in WRONG_LAYERS:
    if validator.is_valid({"layers": [layer]}):
        sys.exit(f"The schema accepts {layer}")
