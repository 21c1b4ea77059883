"""How an AWS service checks a signature and reports an error."""

import re
from uuid import uuid4

from adoc_api.extras import needs
from adoc_sandbox.service import Refusal, Request, Response, Service

CONTENT_TYPE = "application/x-amz-json-1.1"

_AUTHORIZATION = re.compile(
    r"AWS4-HMAC-SHA256 Credential=(?P<key>[^/]+)/\d{8}/(?P<region>[^/]+)/glue/aws4_request,"
    r" ?SignedHeaders=(?P<headers>[^,]+), ?Signature=(?P<signature>\w+)"
)
_CODE_BY_STATUS = {
    401: "UnrecognizedClientException",
    403: "AccessDeniedException",
    404: "EntityNotFoundException",
    408: "OperationTimeoutException",
    409: "ConflictException",
    429: "ThrottlingException",
}


class AwsService(Service):
    """A group of handlers that checks signatures and answers errors as AWS does."""

    def authenticate(self, request: Request) -> None:
        """Signs the request again with the sandbox's keys, for whichever region the caller named."""
        with needs("glue"):
            from botocore.auth import SigV4Auth
            from botocore.awsrequest import AWSRequest
            from botocore.credentials import Credentials

        claim = _AUTHORIZATION.fullmatch(request.headers.get("authorization", ""))
        if not claim or "x-amz-date" not in request.headers:
            raise Refusal(400, "The request has no SigV4 signature for glue", "MissingAuthenticationTokenException")
        if claim["key"] != self.state.access_key:
            raise Refusal(401, "The access key is not this sandbox's")
        headers = {name: request.headers.get(name, "") for name in claim["headers"].split(";")}
        again = AWSRequest("POST", "http://sandbox/", headers, request.content)
        again.context["timestamp"] = request.headers["x-amz-date"]
        auth = SigV4Auth(Credentials(self.state.access_key, self.state.secret_key), "glue", claim["region"])
        if auth.signature(auth.string_to_sign(again, auth.canonical_request(again)), again) != claim["signature"]:
            raise Refusal(400, "The signature does not match this sandbox's secret key", "InvalidSignatureException")

    def error(self, refusal: Refusal) -> Response:
        """As at AWS, the caller's mistakes have status 400 and differ by code."""
        failed = refusal.status >= 500
        usual = "InternalServiceException" if failed else "InvalidInputException"
        body = {"__type": refusal.code or _CODE_BY_STATUS.get(refusal.status, usual), "Message": refusal.message}
        response = Response.json(refusal.status if failed or refusal.status == 405 else 400, body, CONTENT_TYPE)
        response.headers = {"x-amzn-RequestId": str(uuid4())}
        return response
