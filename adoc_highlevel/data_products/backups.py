"""The copy of a product's builder that is kept on disk while a preview stands in its place."""

import hashlib
import logging
import os
from contextlib import suppress
from pathlib import Path

from adoc_api.data_products import models
from adoc_api.errors import AdocError

from .saving import save_builder
from .transformation import Transformation


class Backup:
    """The file for one product of one service. It outlives only a preview that could not put the builder back."""

    def __init__(self, url: str, product_id: str) -> None:
        from platformdirs import user_state_path

        folder = os.environ.get("DATA_PRODUCTS_BACKUP_DIR") or (
            user_state_path("adoc-client", appauthor=False) / "builders"
        )
        self._product_id = product_id
        self.path = Path(folder, f"{product_id}-{hashlib.sha256(url.encode()).hexdigest()[:8]}.json").absolute()

    def write(self, builder: models.Builder) -> None:
        """Save the builder. Without a writable disk the preview goes on, with only the copy in memory."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            save_builder(builder, self.path)
        except OSError as error:
            logging.getLogger("adoc").warning(
                "The builder of product %s could not be saved before its preview (%s). Set DATA_PRODUCTS_BACKUP_DIR",
                self._product_id,
                error,
            )

    def exists(self) -> bool:
        """Tell whether there is a saved builder."""
        return os.path.exists(self.path)

    def remove(self) -> None:
        """Delete the saved builder, if that can be done."""
        with suppress(OSError):
            self.path.unlink()

    def advice(self) -> str:
        """Say how to make the product work again."""
        if not self.exists():
            return "Submit the product's real transformation"
        return f"To put the earlier builder back, run: adoc transform submit '{self.path}' {self._product_id}"


class BuilderNotRestoredError(AdocError):
    """A preview could not put the product's builder back, so the product's jobs may write nothing.

    Args:
        message: What went wrong.

    Attributes:
        transformation: The builder that the product had. Submit it once the service answers again.
    """

    def __init__(self, message: str, transformation: Transformation) -> None:
        super().__init__(message)
        self.transformation = transformation
