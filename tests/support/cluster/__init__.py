"""A site of several processes on one machine: PostgreSQL, Redis, the servers and nginx."""

from .cluster import Cluster
from .part import ClusterError

__all__ = ["Cluster", "ClusterError"]
