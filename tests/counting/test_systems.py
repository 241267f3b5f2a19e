from indexcalc import System


def test_systems_with_one_name_and_other_tags_hash_apart():
    systems = [System("Custom", [tag] + [0] * 9) for tag in range(1, 50)]
    assert len(set(map(hash, systems))) == len(systems)
    assert hash(systems[0]) == hash(System("Custom", [1.0] + [0] * 9))
