"""What differs between languages. Beyond this, only `genus.derivations` asks which one it has."""

from genus.languages.base import Description, Language
from genus.languages.french import FRENCH
from genus.languages.genders import Gender
from genus.languages.german import GERMAN
from genus.languages.serbian import SERBIAN

# Those that have hooks, and are shipped.
LANGUAGES = {language.code: language for language in (FRENCH, GERMAN, SERBIAN)}

__all__ = ["FRENCH", "GERMAN", "LANGUAGES", "SERBIAN", "Description", "Gender", "Language"]
