<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="candy" tilewidth="48" tileheight="48" tilecount="16" columns="4">
 <image source="candy.png" width="192" height="192"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="ledge"/>
 <tile id="2" type="chocolate"/>
 <tile id="3" type="start"/>
 <tile id="4" type="goal"/>
 <tile id="5" type="checkpoint"/>
 <tile id="6" type="coin"/>
 <tile id="7" type="bonbon"/>
 <tile id="8" type="blue_gum"/>
 <tile id="9" type="rainbow_gum"/>
 <tile id="10" type="life"/>
 <tile id="11" type="jump_pad"/>
 <tile id="12" type="paparazzi"/>
 <tile id="13" type="hunter"/>
 <tile id="14" type="platform"/>
 <tile id="15" type="sign"/>
</tileset>
