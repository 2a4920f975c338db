<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for each in editions %}
<url><loc>{{ address }}{{ each.folder }}</loc></url>
{% for game in games %}
<url><loc>{{ address }}{{ each.folder }}{{ game }}/</loc></url>
{% endfor %}
{% endfor %}
</urlset>
