"""The types of datasource and asset.

The names are ADOC's. The ids are the sandbox's own, as each tenant's are, except for the two that the examples of the
vendor's torch-sdk use: source type 21 is FEATURE_BAG, and asset type 22 is ML_FEATURE.
"""

from adoc_sandbox.service import Json

_SOURCES = """
    ADF AMAZON_AURORA_MYSQL AMAZON_AURORA_POSTGRESQL AMAZON_RDS_MARIADB AMAZON_RDS_MYSQL AMAZON_RDS_POSTGRESQL AUTOSYS
    AWS_ATHENA AWS_GLUE AWS_S3 AZURE_BLOB AZURE_COSMOSDB_CASSANDRA AZURE_COSMOSDB_NOSQL AZURE_COSMOSDB_POSTGRESQL
    AZURE_DATALAKE AZURE_MSSQL AZURE_SYNAPSE_ANALYTICS BIGQUERY CASSANDRA CLICKHOUSE FEATURE_BAG DB2 DBT_CLOUD
    DATABRICKS FIVETRAN GCS HBASE HDFS HIVE ICEBERG KAFKA MARIADB MEMSQL MODEL_BAG MONGO MYSQL ORACLE POSTGRESQL
    POWERBI PRESTO PUBSUB REDSHIFT SALESFORCE SAP_HANA SFTP SNAPLOGIC SNOWFLAKE TABLEAU TERADATA TRINO
    VIRTUAL_DATASOURCE
"""
_ASSETS = {1: "DATABASE", 2: "TABLE", 3: "COLUMN", 4: "SCHEMA", 5: "VIEW", 6: "FILE", 7: "TOPIC", 22: "ML_FEATURE"}

SOURCE_TYPES: dict[int, Json] = {
    number: {"id": number, "name": name, "connectionTypeId": number, "miniProfiling": False, "sourceModel": None}
    for number, name in enumerate(_SOURCES.split(), 1)
}
CONNECTION_TYPES: dict[int, Json] = {
    number: {"id": number, "type": kind["name"]} for number, kind in SOURCE_TYPES.items()
}
ASSET_TYPES: dict[int, Json] = {
    number: {"id": number, "name": name, **dict.fromkeys(("canProfile", "canSample", "canMonitor"), name == "TABLE")}
    for number, name in _ASSETS.items()
}

DATABASE, TABLE, COLUMN = ASSET_TYPES[1], ASSET_TYPES[2], ASSET_TYPES[3]
FOLDER_SOURCE = next(kind for kind in SOURCE_TYPES.values() if kind["name"] == "HDFS")
