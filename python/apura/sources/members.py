"""Cutting one member out of a zip, as a zip of its own that holds TSE's compressed bytes.

TSE packs every office and state together. Kept apart, each state's governors have their own hash
and versions, and the President's original does not change when they are added.
"""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from apura.races import Office
from apura.sources import archives
from apura.sources.datasets import TSE_DATASETS
from apura.sources.names import Slot

# `_BRASIL` holds both offices, and no two originals may have one hash.
_GOVERNORS_MARK = b"Kept by apura for its governors."


def file_name(slot: Slot) -> str:
    """The name of a governors' original."""
    return f"{TSE_DATASETS[slot.dataset].stem}_{slot.year}_{slot.part.upper() or 'BRASIL'}.zip"


def span(archive: ZipFile, member: ZipInfo) -> tuple[int, int]:
    """Where a member's bytes start and stop."""
    starts = [*(other.header_offset for other in archive.infolist()), archive.start_dir]
    return member.header_offset, min(at for at in starts if at > member.header_offset)


def seal(target: Path, member: ZipInfo, slot: Slot) -> None:
    """Add a directory after a member's bytes, which makes them a zip without recompressing."""
    member.header_offset = 0
    with ZipFile(target, "a") as archive:
        archive.filelist.append(member)
        if slot.office is Office.GOVERNOR:
            archive.comment = _GOVERNORS_MARK


def cut(path: Path, slot: Slot, target: Path) -> None:
    """Write the one member that `slot` reads. An unzipped file is zipped instead."""
    if path.suffix.lower() != ".zip":
        packed = ZipInfo(target.with_suffix(".csv").name)
        packed.compress_type = ZIP_DEFLATED
        with path.open("rb") as rows, ZipFile(target, "w") as archive:
            archive.comment = _GOVERNORS_MARK
            with archive.open(packed, "w", force_zip64=True) as output:
                shutil.copyfileobj(rows, output)
        return
    with archives.open_zip(path) as archive, path.open("rb") as whole, target.open("wb") as output:
        [member] = archives.choose_members(path, archive, slot)
        start, stop = span(archive, member)
        whole.seek(start)
        while block := whole.read(min(stop - whole.tell(), 1 << 20)):
            output.write(block)
    seal(target, member, slot)
