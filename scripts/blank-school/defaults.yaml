# Settings shared by every country. A country's own file overrides any of them.
# Every key is described in docs/hosting/settings.md.

# Each of these shows only once it has content.
withWebinars: true
saleBanner: true
footer:
  company: true
uiKit: false
