"""The tab that shows the chart."""
