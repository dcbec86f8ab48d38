"""What the routes share."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from omaha8.server.addresses import Site
from omaha8.server.cluster.tables import Tables
from omaha8.server.doorkeeper import Doorkeeper
from omaha8.server.health import Health
from omaha8.server.http.limits import Limits
from omaha8.server.librarian import Librarian
from omaha8.server.sign_outs import SignOuts
from omaha8.server.workers.pools import Pools
from omaha8.store.store import Store


@dataclass(frozen=True)
class Services:
    site: Site
    store: Store
    pools: Pools
    tables: Tables
    limits: Limits
    librarian: Librarian
    sign_outs: SignOuts
    doorkeeper: Doorkeeper
    health: Health


def services(request: HTTPConnection) -> Services:
    found: Services = request.app.state.services
    return found
