"""Checks what `onplay new` and `onplay schema` write against the real language servers.

Usage: prove.py ONPLAY [MORE_PACKS...]
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from client import Client, Message

REPOSITORY = Path(__file__).resolve().parents[3]

YAML_SLIPS = [
    ("    tags:", "    tgas:"),
    ("trigger: OnPlay", "trigger: OnPlya"),
    ("type: spell", "type: spel"),
    ("{cost: 2}", "{cots: 2}"),
    ("stat: attack", "stat: atack"),
    ("- damage: 3", "- damge: 3"),
    ("- drain: 2", "- drian: 2"),
]
CARD = "cards:\n  imp:\n    type: spell\n    abilities:\n      - "
STEP = CARD + "effects:\n          - "
YAML_HELP = [
    ("completion", CARD + "trigger: |\n", '"OnDeath"'),
    ("completion", CARD + "target: |\n", '"PlayTarget"'),
    ("completion", STEP + "dr|\n", '"drain"'),
    ("completion", STEP + "add_stat:\n              |\n", '"duration"'),
    ("completion", "decks:\n  mine:\n    - card: |\n", '"alpha"'),
    ("hover", STEP + "dra|in: 2\n", "heals the owner by what was dealt"),
    ("hover", CARD + "trigger: OnDe|ath\n", "After it dies"),
    ("hover", CARD + "trig|ger: OnDeath\n", "a named trigger"),
]

FUNCTION = "---@param ctx onplay.Ctx\n---@param args onplay.args.drain\nreturn function(ctx, args)\n"
LUA_HELP = [
    ("completion", "ctx:|", '"drain('),
    ("completion", "local _ = ctx.target.|", '"attack"'),
    ("completion", "local _ = ctx.owner.hand[1]:|", '"has('),
    ("completion", "local _ = args.|", '"value"'),
    ("hover", "ctx:dam|age(ctx.target, 1)", "Deals damage"),
]
LUA_SLIPS = [
    "ctx:damge(ctx.target, 1)",
    "print(ctx.target.atack)",
    "print(args.valeu)",
    'ctx:add_status(ctx.target, "tuant")',
    "print(os.time())",
]
LUA_RIGHT = """
local total = 0
for _, card in ipairs(ctx:zone("board")) do
  if card:is("wolf") and not card:has("taunt") then
    total += card.attack // 2
    ctx:add_stat(card, { stat = "attack", value = args.value })
  end
end
ctx:summon(ctx.owner, "pup")
ctx:draw(ctx.owner)
ctx:set(ctx.owner, "mana", ctx:random(1, total) + ctx:choose(ctx.owner, ctx.owner.hand).cost)
"""
LUAU = """local words: string = "a"
words ..= if args.value > 1 then "b" elseif args.value > 0 then "c" else "d"
type Pair = { first: number, second: string? }
local function twice<T>(value: T, times: number?): (T, T)
  return value, if times then value else value
end
local found = table.find({ 1, 2 }, math.clamp(args.value :: number, 1, 2))
for _, card in ctx.owner.hand do
  if card.cost > 1_000 then continue end
end
print(`{words} {found}`, twice(1), words:split(","), bit32.band(3, 1), math.round(1.5))
"""
NOT_LUAU = [
    "goto done ::done::",
    "print(math.type(1))",
    "print(1 & 3)",
    "print(1 << 3)",
    "local fixed <const> = 1 print(fixed)",
    "print(load('return 1'))",
]


def yaml_server(root: Path, settings: Message) -> Client:
    # Whatever the settings say, the server must not fetch schemas.
    offline = {"schemaStore": {"enable": False}, "kubernetesCRDStore": {"enable": False}}
    yaml = {"validate": True, "hover": True, "completion": True, **offline}
    yaml["schemas"] = settings["yaml.schemas"]
    client = Client(["yaml-language-server", "--stdio"], root, {"yaml": yaml})
    # Until it has asked for its settings, it would accept anything.
    client.shows("completion", root / "ready.yaml", "car|", '"cards"')
    return client


def accepts_every_file(client: Client, pack: Path) -> int:
    files = [path for path in sorted(pack.rglob("*.yaml")) if path.parent.name != "data"]
    for path in files:
        complaints = client.complaints(path, path.read_text(encoding="utf-8"))
        assert not complaints, f"{path}: {complaints}"
    return len(files)


def prove_yaml(pack: Path) -> None:
    settings = json.loads((pack / ".vscode/settings.json").read_text())
    cards = (pack / "cards.yaml").read_text()
    with yaml_server(pack, settings) as client:
        accepts_every_file(client, pack)
        for number, (right, wrong) in enumerate(YAML_SLIPS):
            line = cards[: cards.index(right)].count("\n") + 1
            found = client.complaints(pack / f"slip{number}.yaml", cards.replace(right, wrong, 1))
            assert {at for at, _ in found} == {line}, f"{wrong}: {found}"
            print(f"{wrong.strip()} -> {found[0][1][:70]}")
        for number, (method, text, wanted) in enumerate(YAML_HELP):
            client.shows(method, pack / f"help{number}.yaml", text, wanted)


def lua_report(pack: Path, logs: Path) -> Message:
    """The server's warnings, by file."""
    report = logs / "report.json"
    report.unlink(missing_ok=True)
    options = [f"--logpath={logs}", f"--check_out_path={report}", "--check_format=json"]
    command = ["lua-language-server", f"--check={pack}", *options]
    subprocess.run(command, check=False, capture_output=True)
    return json.loads(report.read_text()) or {}


def lua_complaints(pack: Path, body: str, logs: Path) -> set[int]:
    """The lines of `body`, from 1, that the server warns of. No other file may have a warning."""
    script = pack / "scripts/probe.lua"
    script.write_text(f"{FUNCTION}{body}\nend\n")
    found = lua_report(pack, logs)
    own = found.pop(script.as_uri(), [])
    assert not found, found
    script.unlink()
    return {each["range"]["start"]["line"] + 1 - FUNCTION.count("\n") for each in own}


def prove_lua(pack: Path, logs: Path) -> None:
    refused = lua_complaints(pack, "\n".join(LUA_SLIPS) + LUA_RIGHT, logs)
    assert refused == set(range(1, len(LUA_SLIPS) + 1)), refused
    with Client(["lua-language-server", f"--logpath={logs}"], pack, {}) as client:
        for number, (method, line, wanted) in enumerate(LUA_HELP):
            path = pack / f"scripts/help{number}.lua"
            client.shows(method, path, f"{FUNCTION}{line}\nend\n", wanted)


def prove_luau(onplay: str, pack: Path, logs: Path) -> None:
    """The editor marks a line if, and only if, the engine refuses it."""
    script = pack / "scripts/effects.lua"
    original = script.read_text()
    with Client(["lua-language-server", f"--logpath={logs}"], pack, {}) as client:
        client.shows("completion", pack / "scripts/ready.lua", "local _ = math.|", '"clamp')
        for number, body in enumerate([LUAU, *NOT_LUAU]):
            head = FUNCTION.replace("return function", "local function drain")
            text = f"{head}{body}\nctx:heal(ctx.owner, ctx:damage(ctx.target, args.value))\nend\n"
            text += "return { drain = drain }\n"
            script.write_text(text)
            ran = subprocess.run([onplay, "test", pack], check=False, capture_output=True)
            assert (ran.returncode == 0) == (body == LUAU), (body, ran)
            # A clean file gets no answer at all, so each ends in a line that is marked.
            probe = pack / f"scripts/luau{number}.lua"
            text = text.replace("return {", "print(not_defined) return {")
            lines = {line for line, _ in client.complaints(probe, text, once="not_defined")}
            marked = lines - {text.count("\n")}
            first = None if body == LUAU else head.count("\n") + 1
            assert min(marked, default=None) == first, (body, marked)
    script.write_text(original)


def type_check_examples(onplay: str, scratch: Path) -> None:
    """Checks each example's scripts against the definitions of its own pack."""
    examples = shutil.copytree(REPOSITORY / "examples", scratch / "examples")
    packs = [folder.parent for folder in sorted(examples.rglob("scripts"))]
    assert packs
    for pack in packs:
        subprocess.run([onplay, "schema", pack], check=True, stdout=subprocess.DEVNULL)
        found = lua_report(pack, scratch / "logs")
        assert not found, found
    print(f"The scripts of {len(packs)} example packs have no type errors.")


def shipped_packs() -> list[Path]:
    # The tests of rules text keep several packs in one folder.
    left_out = [":!stdlib", ":!*/slips/*", ":!engine/text/tests"]
    tracked = ["git", "grep", "-l", "^game:", "--", "*.yaml", *left_out]
    titles = subprocess.run(tracked, cwd=REPOSITORY, check=True, capture_output=True, text=True)
    return [(REPOSITORY / line).parent for line in titles.stdout.splitlines()]


def main() -> None:
    onplay = sys.argv[1]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        pack = scratch / "my-game"
        subprocess.run([onplay, "new", pack], check=True, capture_output=True)
        prove_yaml(pack)
        prove_lua(pack, scratch / "logs")
        prove_luau(onplay, pack, scratch / "logs")
        type_check_examples(onplay, scratch)
        files = 0
        for shipped in shipped_packs() + [Path(more).resolve() for more in sys.argv[2:]]:
            schema = [onplay, "schema", str(shipped), "--out", name]
            subprocess.run(schema, check=True, stdout=subprocess.DEVNULL)
            settings = {"yaml.schemas": {str(scratch / "pack.schema.json"): ["*.yaml"]}}
            with yaml_server(shipped, settings) as client:
                files += accepts_every_file(client, shipped)
        assert files > 0
        print(f"Both servers complete, explain and refuse; {files} shipped files are accepted.")


if __name__ == "__main__":
    main()
