<rule colour="rule"/>
<p style="foot">{{ notice }}<blank leader="none"/>{{ number }} of {{ total }}</p>
