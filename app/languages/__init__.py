"""What differs between languages. Nothing outside this package asks which one it has."""

from app.languages.base import GENDER_NAMES, Language
from app.languages.french import FRENCH
from app.languages.german import GERMAN
from app.languages.serbian import SERBIAN

LANGUAGES = {language.code: language for language in (FRENCH, GERMAN, SERBIAN)}

__all__ = ["FRENCH", "GENDER_NAMES", "GERMAN", "LANGUAGES", "SERBIAN", "Language"]
