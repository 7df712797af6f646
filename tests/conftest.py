import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings

from app.exports import open_exports
from app.web.server import create_app

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def exports():
    """The shipped exports by language code."""
    return open_exports()


@pytest.fixture(scope="session")
def client():
    return TestClient(create_app())
