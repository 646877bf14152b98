class_name Spells
## Casts the arena's one-shot effects. Each is a node that frees itself when it has faded.

const CHAIN := preload("res://effects/chain-hit.arclight")
const CANNON := preload("res://effects/electro-cannon.arclight")
const THUNDER := preload("res://effects/thunder-strike.arclight")
const BURST := preload("res://effects/shock-grenade.arclight")

const HOPS: Array[StringName] = [&"first", &"second", &"third"]


## Leaps from `from` through up to three imps, and kills each as it reaches it.
static func chain(actors: Node2D, from: Vector2, victims: Array[Imp], light: Light2D) -> void:
	var effect := _cast(actors, CHAIN, from - Mage.CHEST, 0.45)
	effect.flash_light = light
	effect.flash_energy = 0.6
	effect.set_input(&"from", effect.to_local(from))
	for hop in HOPS.size():
		var victim := victims[mini(hop, victims.size() - 1)]
		victim.doomed = true
		effect.set_input(HOPS[hop], effect.to_local(victim.position + Imp.CHEST))
	var waiting: Array = victims.duplicate()
	effect.cue.connect(
		func(_kind: ArclightEffect2D.Cue, name: StringName, _from: Vector2, _to: Vector2) -> void:
			if name == &"hit" and waiting:
				var victim: Imp = waiting.pop_front()
				victim.die()
	)


static func cannon(actors: Node2D, from: Vector2, to: Vector2, power: float, light: Light2D) -> void:
	var effect := _cast(actors, CANNON, from - Mage.CHEST, 0.6)
	effect.flash_light = light
	effect.flash_energy = 1.2 * power
	effect.set_input(&"from", effect.to_local(from))
	effect.set_input(&"to", effect.to_local(to))
	effect.set_input(&"power", power)
	effect.create_tween().tween_callback(effect.stop).set_delay(0.3)


## The scorch mark and the ring lie under everyone, and the bolt stands among them, so they are two nodes.
static func thunder(ground: Node2D, actors: Node2D, at: Vector2, light: Light2D, on_impact: Callable) -> void:
	_cast(ground, THUNDER, at, 1.0).effect_layers = ["scorch", "ring"]
	var bolt := _cast(actors, THUNDER, at, 1.0)
	bolt.effect_layers = ["wind-up", "strike", "flash", "sparks", "smoke"]
	bolt.flash_light = light
	bolt.cue.connect(
		func(_kind: ArclightEffect2D.Cue, name: StringName, _from: Vector2, _to: Vector2) -> void:
			if name == &"impact":
				on_impact.call()
	)


static func burst(actors: Node2D, at: Vector2) -> void:
	_cast(actors, BURST, at, 0.16)


static func _cast(parent: Node2D, preset: ArclightPreset, at: Vector2, size: float) -> ArclightEffect2D:
	var effect := ArclightEffect2D.new()
	effect.preset = preset
	effect.mode = ArclightEffect2D.Mode.ONCE
	effect.free_when_finished = true
	effect.variant = randi() % 1000
	effect.glare = 0.7
	effect.position = at
	effect.scale = Vector2(size, size)
	parent.add_child(effect)
	return effect
