# openapi-python-client's settings, the same for every service.
post_hooks: []  # The driver formats all the output at once.
content_type_overrides:
  application/x-amz-json-1.1: application/json
