"""What differs between languages. Nothing outside this package asks which one it has."""

from app.languages.base import Description, Language
from app.languages.french import FRENCH
from app.languages.genders import Gender
from app.languages.german import GERMAN
from app.languages.serbian import SERBIAN

# Those that have hooks, and are shipped.
LANGUAGES = {language.code: language for language in (FRENCH, GERMAN, SERBIAN)}

__all__ = ["FRENCH", "GERMAN", "LANGUAGES", "SERBIAN", "Description", "Gender", "Language"]
