"""Where the bundled grammars and frames files are."""

from pathlib import Path

from slotnet.errors import InputError, did_you_mean

PACKAGE = Path(__file__).parent
# A wheel holds the data inside the package; a checkout holds it beside the source root.
IN_CHECKOUT = not (PACKAGE / "frames").is_dir()
_DATA = PACKAGE.parent.parent if IN_CHECKOUT else PACKAGE
GRAMMARS = _DATA / "grammars"
FRAMES = _DATA / "frames"


def domain_names() -> list[str]:
    """The names of the bundled domains."""
    return sorted(path.stem for path in FRAMES.glob("*.yaml") if "." not in path.stem)


def find_domain(domain: str, folder: Path = Path()) -> Path:
    """The frames file that a bundled name, or a path from `folder`, stands for."""
    names = domain_names()
    if domain in names:
        return FRAMES / f"{domain}.yaml"
    path = folder / domain
    if path.suffix == ".lark":
        raise InputError(f"'{domain}' is a grammar: give the frames file (YAML) that names it")
    try:
        if path.is_dir():
            path /= "frames.yaml"
        if path.is_file():
            return path
    except OSError as error:
        raise InputError(f"cannot read '{domain}': {error.strerror}") from None
    hint = did_you_mean(domain, names, f"the bundled domains are: {', '.join(names)}")
    raise InputError(f"no frames file or bundled domain named '{path}'; {hint}")
