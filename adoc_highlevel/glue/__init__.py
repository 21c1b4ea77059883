"""What the Glue Data Quality client decides without making a request: signing, errors, inputs and verdicts."""
