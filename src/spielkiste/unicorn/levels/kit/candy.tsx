<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="candy" tilewidth="48" tileheight="48" tilecount="33" columns="4">
 <image source="candy.png" width="192" height="432"/>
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
 <tile id="16" type="syrup"/>
 <tile id="17" type="biscuit"/>
 <tile id="18" type="wafer"/>
 <tile id="19" type="gate"/>
 <tile id="20" type="target"/>
 <tile id="21" type="gear"/>
 <tile id="22" type="geyser"/>
 <tile id="23" type="wind"/>
 <tile id="24" type="flood"/>
 <tile id="25" type="van"/>
 <tile id="26" type="tower"/>
 <tile id="27" type="airship"/>
 <tile id="28" type="bodyguard"/>
 <tile id="29" type="drone"/>
 <tile id="30" type="plate"/>
 <tile id="31" type="gift"/>
 <tile id="32" type="secret_exit"/>
</tileset>
