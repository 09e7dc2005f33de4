"""A tiny invented sandbox in ChinaTravel's layout, with each of the real one's quirks."""

import json

ATTRACTIONS = """id,name,type,lat,lon,opentime,endtime,price,recommendmintime,recommendmaxtime
0,云栖禅寺,历史古迹,{lat}.25,{lon}.15,07:00,17:30,45.0,0.5,1.0
1,青山动物园(北区),公园,{lat}.28,{lon}.18,00:00,24:00,0.0,2.0,3.0
2,望江台,人文景观,{lat}.26,{lon}.2,09:00,17:00,0.0,0.0,1.5
"""
RESTAURANTS = """id,name,lat,lon,price,cuisine,opentime,endtime,recommendedfood
0,夜来火锅,{lat}.25,{lon}.16,88.0,火锅,17:00,02:00,"毛肚,鸭血"
1,晨光小馆,{lat}.26,{lon}.17,30.0,江浙菜,06:00,00:00," "
"""
HOTELS = """id,name,hotelname_en,featurehoteltype,lat,lon,price,numbed
0,湖边酒店,Lakeside Hotel,泳池,{lat}.25,{lon}.17,420,2
1,湖边酒店,Lakeside Hotel,泳池,{lat}.25,{lon}.17,999,1
"""


def _train(code, begins, ends, hours, cost, start="杭州站", end="北京站"):
    times = {"BeginTime": begins, "EndTime": ends, "Duration": hours}
    return {"TrainID": code, "TrainType": "高铁", "From": start, "To": end, "Cost": cost, **times}


def write_sandbox(root):
    def write(path, content):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (root / path).write_text(text, encoding="utf-8")

    subways = {}
    for city, name, lat, lon in (("hangzhou", "杭州", 30, 120), ("beijing", "北京", 40, 116)):
        write(f"attractions/{city}/attractions.csv", ATTRACTIONS.format(lat=lat, lon=lon))
        write(f"restaurants/{city}/restaurants_{city}.csv", RESTAURANTS.format(lat=lat, lon=lon))
        write(f"accommodations/{city}/accommodations.csv", HOTELS.format(lat=lat, lon=lon))
        points = {f"{name}站": 0.25, f"{name}机场": 0.375, "无名温泉": 0.5}
        write(f"poi/{city}/poi.json", [{"name": n, "position": [lat + d, lon + d]} for n, d in points.items()])
        stops = [{"name": f"第{n}街", "position": f"{lon + 0.14 + n / 100},{lat + 0.24 + n / 100}"} for n in range(5)]
        subways[city] = [{"name": "1号线", "stations": stops}]
    write("transportation/subways.json", subways)
    trains = [
        _train("G1", "08:00", "12:30", 4.6, 500.5),
        _train("Z2", "21:00", "07:00", 10, None),
        _train("K3", "07:00", "08:30", 25.5, 150),
        _train("D4", "21:04", "20:09", -1.52, 300),
        _train("G5", "05:42", "13:44", -1.2, 300),
        _train("X6", "09:00", "10:00", 1, 10, start="站"),
    ]
    write("intercity_transport/train/from_杭州_to_北京.json", trains)
    write(
        "intercity_transport/train/from_北京_to_杭州.json",
        [_train("G7", "18:00", "22:30", 4.5, 500, "北京站", "杭州站")],
    )
    flight = {"FlightID": "FL1", "From": "杭州机场", "To": "北京机场", "BeginTime": "23:29", "EndTime": "00:48"}
    write("intercity_transport/airplane.jsonl", flight | {"Duration": 1.33, "Cost": 562.59})
    return root
