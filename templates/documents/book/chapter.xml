{# A chapter's heading. A box that is kept with what follows runs across the columns. #}
<box style="book-chapter" keep="true" split="false">
  <h1 style="book-h1" keep="true">{{ heading }}</h1>
  <ornament name="divider" align="centre"/>
</box>
