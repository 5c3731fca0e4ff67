from crawler.model.ability import Ability, Actor
from crawler.model.errors import N_
from crawler.model.events.bands import AlarmRaised


class Alarm(Ability, frozen=True):
    label = "raises the alarm"
    text = "Its cry calls wandering monsters."
    news = N_("A cry goes up, and echoes far away.")

    def on_meeting(self, actor: Actor) -> None:
        actor.emit(AlarmRaised())
        actor.call_wanderers()
