"""The model field that stores a review's findings as compressed JSON."""

import json
import zlib
from typing import Any

from django.db import models

# zlib's preset dictionary: text that most findings have, which saves about a quarter.
# Never change it, since stored reviews cannot be read without it.
_DICTIONARY = (
    b"fact_cannot_duck fact_free_trick fact_loses fact_ducks_high fact_first_trick fact_spends_exit"
    b" fact_holds_back_costly fact_leads_low fact_stays_beatable fact_empties_suit fact_sheds"
    b" hand_all_below hand_short hand_exit hand_free aim_shed aim_free aim_duck_high aim_flush"
    b" aim_exit aim_lose_lead strategy_alone pass_as_good with_this_pass role_void why_as_good"
    b' {"dealt":0.0,"made":0.0,"decisions":[{"at":-1,"verdict":"unclear","kind":"pass","reason":'
    b'{"code":"pass_gives","params":{"things":{"code":"roles_2","params":{"first":{"code":'
    b'"role_high","params":{"cards":{"cards":["code":"the_card","verdict":"close","kind":"discard",'
    b'"kind":"lead","reason":{"code":"why_strategy","params":{"aim":{"code":"aim_void","params":'
    b'{"suits":{"codes":[{"suit":"figure_costly","points":"verdict":"mistake","drawback":{"code":'
    b'"why","params":{"first":{"code":"why_aim","params":{"aim":"second":{"code":"figure_hearts",'
    b'"params":{"own":0.0,"other":0.0,"sweeping":{"code":"sweeping_moon","params":{}},"versus":'
    b'{"code":"with_card","params":{"card":{"card":"QS"}}}}}}},"least":0.5,"idea":"exit_cards",'
    b'"stake":26}]},{"at":1,"verdict":"best","played":"QS","better":"QS","gap":0.0,"error":0.0,'
    b'"choices":[["QS",0.0,0.0]],"kind":"follow","reason":{"code":"why_aim","params":{"aim":'
    b'{"code":"aim_high_cards","params":{}},"fact":{"code":"fact_leaves_higher","params":{"card":'
    b'{"card":"QS"},"kept":{"card":"QS"}}}}},"drawback":null,"least":0.5,"idea":null,"strategy":'
    b'[{"code":"aim_guard","params":{"guarded":{"card":"QS"}}},{"code":"hand_guards","params":'
    b'{"costly":{"card":"QS"},"count":'
)


class CompressedJSONField(models.Field[Any, Any]):
    """Stores JSON compressed with zlib. No query can look into it."""

    empty_strings_allowed = False

    def get_internal_type(self) -> str:
        return "BinaryField"

    def get_prep_value(self, value: Any) -> bytes | None:
        if value is None:
            return None
        compressor = zlib.compressobj(zdict=_DICTIONARY)
        text = json.dumps(value, separators=(",", ":"))
        return compressor.compress(text.encode()) + compressor.flush()

    def from_db_value(self, value: bytes | None, *context: object) -> Any:
        if value is None:
            return None
        return json.loads(zlib.decompressobj(zdict=_DICTIONARY).decompress(value))

    def value_to_string(self, obj: models.Model) -> Any:
        """Give `dumpdata` the value itself, as JSONField does."""
        return self.value_from_object(obj)
