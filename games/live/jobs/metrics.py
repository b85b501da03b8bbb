"""Prometheus metrics for this process, computed on request."""

from collections.abc import Iterator

from django.db import Error
from prometheus_client import CollectorRegistry, GCCollector, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, InfoMetricFamily, Metric
from prometheus_client.registry import Collector

from games.live.push.hub import hub
from games.live.runtime.identity import build_id
from games.services.ops import overview

from . import scheduler
from .process_stats import meter


class SiteCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        stats = meter.read()
        yield InfoMetricFamily("hearts_build", "The code that runs here.", {"id": build_id()})
        yield CounterMetricFamily("hearts_moves", "Moves saved here.", stats.moves_total)
        yield GaugeMetricFamily("hearts_sockets", "Sockets open here.", stats.sockets)
        yield GaugeMetricFamily("hearts_people", "People connected here.", len(stats.people))
        yield GaugeMetricFamily(
            "hearts_scheduler_late_seconds", "The worst of the last minute.", stats.lateness
        )
        yield _up("scheduler", scheduler.is_healthy())
        if hub.relay:
            yield _up("redis", hub.relay.connected)
        try:
            counts = overview.count_tables()
        except Error:
            yield _up("database", False)
            return
        yield _up("database", True)
        tables = GaugeMetricFamily("hearts_tables", "Of the whole site.", labels=["state"])
        for state in ("waiting", "playing", "paused", "stuck"):
            tables.add_metric([state], getattr(counts, state))
        yield tables


def _up(part: str, works: bool) -> Metric:
    return GaugeMetricFamily(f"hearts_{part}_up", "1 while it works for this process.", works)


_registry = CollectorRegistry()
_registry.register(SiteCollector())
ProcessCollector(registry=_registry)
GCCollector(registry=_registry)


def exposition() -> bytes:
    return generate_latest(_registry)
