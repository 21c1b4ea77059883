"""Quality policies: finding them, running them and gating on them."""
