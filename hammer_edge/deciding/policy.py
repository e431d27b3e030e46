"""What help each kind of bundle needs. Nothing else asks whether a model is tuned."""

from dataclasses import dataclass, replace

from hammer_edge.engine.bundle import Manifest
from hammer_edge.grounding.features import MISSES_ITS_TARGET
from hammer_edge.grounding.scorer import LONGEST_LEAD, MODEL, Scorer, fitted_scorer
from hammer_edge.retrieval.hints import Hints
from hammer_edge.retrieval.shortlist import MOST_VALUES


@dataclass(frozen=True)
class Policy:
    name: str
    scorer: Scorer
    # Whether examples go into the prompt. A model in the compact dialect has never seen one there.
    shows_examples: bool = False
    uses_tagger: bool = True
    # For an enum with more values than this, those that fit the request are repeated after it.
    suggests_above: int = MOST_VALUES
    # How far another answer's log probability may be below that of the model's own, and still be weighed.
    reach: float = 12.0
    # How many other answers the model is asked to score. Each costs a pass or two.
    most_rivals: int = 6


def policy_for(manifest: Manifest, hints: Hints) -> Policy:
    """Tuning on an app's cases leaves hints in the bundle, and the general model has none."""
    if not manifest.tuned:
        # In a longer list, a stock model loses track of which tool a value belongs to.
        return Policy("stock", fitted_scorer("stock"), shows_examples=True, suggests_above=32)
    if not hints:
        return Policy("general", fitted_scorer("general"))
    # It knows its app better than weights that were fitted on other apps, so it is overruled only where it hesitates.
    return Policy("tuned", _for_a_tuned_model(fitted_scorer("general")), uses_tagger=False, reach=4.0)


def _for_a_tuned_model(general: Scorer) -> Scorer:
    """Its probabilities were learnt on these very tools, and count in full.

    Its cases seldom show a request about a thing that is not there, so that outweighs even the longest lead.
    """
    confidence = {**general.confidence, MISSES_ITS_TARGET: -2 * LONGEST_LEAD}
    return replace(general, choice={**general.choice, MODEL: 1.0}, confidence=confidence)
