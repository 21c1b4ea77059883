"""AWS Glue Data Quality: its client, results, runs, gate and history."""
