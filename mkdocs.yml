site_name: President
theme:
  name: material
  font: false
