"""The kinds of datasource and asset. The names are ADOC's; the ids are the sandbox's own, as each tenant's are."""

from adoc_sandbox.service import Json

_SOURCES = """
    ADF AMAZON_AURORA_MYSQL AMAZON_AURORA_POSTGRESQL AMAZON_RDS_MARIADB AMAZON_RDS_MYSQL AMAZON_RDS_POSTGRESQL AUTOSYS
    AWS_ATHENA AWS_GLUE AWS_S3 AZURE_BLOB AZURE_COSMOSDB_CASSANDRA AZURE_COSMOSDB_NOSQL AZURE_COSMOSDB_POSTGRESQL
    AZURE_DATALAKE AZURE_MSSQL AZURE_SYNAPSE_ANALYTICS BIGQUERY CASSANDRA CLICKHOUSE DATABRICKS DB2 DBT_CLOUD
    FEATURE_BAG FIVETRAN GCS HBASE HDFS HIVE ICEBERG KAFKA MARIADB MEMSQL MODEL_BAG MONGO MYSQL ORACLE POSTGRESQL
    POWERBI PRESTO PUBSUB REDSHIFT SALESFORCE SAP_HANA SFTP SNAPLOGIC SNOWFLAKE TABLEAU TERADATA TRINO
    VIRTUAL_DATASOURCE
"""

SOURCE_TYPES: dict[int, Json] = {
    number: {"id": number, "name": name, "connectionTypeId": number, "miniProfiling": False, "sourceModel": None}
    for number, name in enumerate(_SOURCES.split(), 1)
}
CONNECTION_TYPES: dict[int, Json] = {
    number: {"id": number, "type": kind["name"]} for number, kind in SOURCE_TYPES.items()
}
ASSET_TYPES: dict[int, Json] = {
    number: {"id": number, "name": name, **dict.fromkeys(("canProfile", "canSample", "canMonitor"), name == "TABLE")}
    for number, name in enumerate(("DATABASE", "TABLE", "COLUMN", "SCHEMA", "VIEW", "FILE", "TOPIC"), 1)
}

DATABASE, TABLE, COLUMN = ASSET_TYPES[1], ASSET_TYPES[2], ASSET_TYPES[3]
FOLDER_SOURCE = next(kind for kind in SOURCE_TYPES.values() if kind["name"] == "HDFS")
