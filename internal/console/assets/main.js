// Built from internal/console/web. The libraries' licences are in licenses.txt.
var C,Bd,Aa,en,Na,Qo,Ud,Yo,Zd,Oa,Ca,Vd,Qr=Symbol.for("pv"),jo={},Go=[],jh=/^m(i|n|o|s|text|space)$/,Hd=Array.isArray,Fa=Go.slice,wn=Object.assign;function _n(e){e&&e.parentNode&&e.remove()}function Wd(e,t,n){var r,o,a,s={},u=arguments.length;for(a in t)a=="key"?r=t[a]:a=="ref"&&typeof e!="function"?o=t[a]:s[a]=t[a];return u>2&&(s.children=u>3?Fa.call(arguments,2):n),qr(e,s,r,o,null)}function qr(e,t,n,r,o){var a={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Qr,__v:o||++Bd,__i:-1,__u:0};return!o&&C.vnode&&C.vnode(a),a}function D(e){return e.children}function tr(e,t){this.props=e,this.context=t,this.__g=0}function Sn(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Sn(e.__,e.__i+1)}function Ma(e){(8&e.__g||(e.__g|=8,en.push(e),Qo++))&&Na==C.debounceRendering||((Na=C.debounceRendering)||queueMicrotask)(Yd)}function Yd(){try{for(var e,t,n,r,o,a,s,u=1;en.length;)if(C.__k&&C.__k(),en.length>u&&en.sort(Ud),e=en.shift(),u=en.length,e&&8&e.__g&&(o=e.__P)&&(r=(t=e.__v).__e,a=[],s=[],(n=wn({constructor:Qr},t)).__v=t.__v+1,C.vnode&&C.vnode(n),$a(o,n,t,e.__n,o.namespaceURI,32&t.__u?[r]:null,a,r||Sn(t),32&t.__u,s),n.__v=t.__v,n.__.__k[n.__i]=n,Gd(a,n,s),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(d){return d&&(n.__e=d.__e)})}finally{(Qo=en.length)&&(Na||queueMicrotask)(Yd)}}function qd(e,t,n,r,o,a,s,u,d,c,l){var p,f,m,h,g,y,b,v=r.__k||Go;for(Hd(t)||(t=[t]),d=Gh(n,t,v,d,y=t.length),p=0;p<y;p++)(m=n.__k[p])!=null&&(f=~m.__i&&v[m.__i]||jo,m.__i=p,b=$a(e,m,f,o,a,s,u,d,c,l),h=m.__e,(f.ref!=m.ref||8&f.__u)&&(f.ref&&Ea(f.ref,null,m,f),m.ref&&l.push(m.ref,m.__c||h,m)),g=g||h,!(4&m.__u)||m.__v&&d&&d==f.__e&&typeof m.type=="function"?typeof m.type=="function"&&b!==void 0?d=b:h&&(d=h.nextSibling):d=Qd(m,d,e,!f.__v),f.__&&(f.__=f.__e=null),m.__u&=-21);return n.__e=g,d}function Gh(e,t,n,r,o){var a,s,u,d,c,l,p,f,m,h=n.length,g=h,y=0,b=0,v=e.__k=Array(o);for(a=0;a<o;a++)(s=t[a])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=v[a]=qr(null,s):Hd(s)?s=v[a]=qr(D,{children:s}):s.constructor===Qr&&s.__b?s=v[a]=qr(s.type,s.props,s.key,s.ref,s.__v):v[a]=s,d=a+y,s.__=e,s.__b=e.__b+1,u=null,~(c=s.__i=zh(s,n,d,g))&&(g--,(u=n[c])&&(u.__u|=2)),u&&u.__v?(s.__u|=16,c==d-1?y--:c==d+1?y++:c!=d&&(c>d?y--:y++,b=1)):(~c||(o>h?y--:o<h&&y++),typeof s.type!="function"&&(s.__u|=4))):v[a]=null;if(b){for(l=[],p=[],a=0;a<o;a++)if((s=v[a])&&16&s.__u){for(y=0,f=l.length;y<f;)l[m=y+f>>1]<s.__i?y=m+1:f=m;l[y]=s.__i,p[a]=y+1}for(y=l.length;a--;)p[a]&&(p[a]==y?y--:v[a].__u|=4)}if(g)for(a=0;a<h;a++)!(u=n[a])||2&u.__u||(u.__e==r&&(r=Sn(u)),Ra(u,u));return r}function Qd(e,t,n,r){var o,a,s,u,d;if(typeof e.type=="function"){if(e.props.__P)return t;if(o=e.__k)for(a=0;a<o.length;a++)(s=o[a])&&(s.__=e,t=Qd(s,t,n,!1));return t}for(t&&!t.parentNode&&(t=Sn(e))&&!t.parentNode&&(t=null),u=e.__e,d=t;d&&d.nodeType==8;)d=d.nextSibling;for(u!=d&&(!r&&n.moveBefore&&u.parentNode?n.moveBefore(u,t):n.insertBefore(u,t||null)),t=u;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function zh(e,t,n,r){var o,a=e.key,s=e.type,u=t[n],d=u&&!(2&u.__u);if(u===null&&a==null||d&&a==u.key&&s==u.type)return n;if(r>(d?1:0)){for(o=n-1;o>=0;o--)if((u=t[o])&&!(2&u.__u)&&a==u.key&&s==u.type)return o;for(o=n+1;o<t.length;o++)if((u=t[o])&&!(2&u.__u)&&a==u.key&&s==u.type)return o}return-1}function Ld(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Wo(e,t,n,r,o){var a,s;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Ld(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Ld(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(s=Ca[t]||(Ca[t]=Jh(t)),(e.__a||(e.__a={}))[t]=Oa,a=t!=(t=t.replace(Zd,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,s,a):e.removeEventListener(t,s,a));else{if(o=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Jh(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Yo]==null)t[Yo]=Oa++;else if(t[Yo]<this.__a[e])return;return n(C.event?C.event(t):t)}}}function $a(e,t,n,r,o,a,s,u,d,c){var l,p,f,m,h,g,y,b,v,w,I,J,be,Ke,Q,j,fe,Tt,Xe=t.type;if(t.constructor!==Qr)return null;128&n.__u&&(d=32&n.__u,l=n.__c.__z)&&(t.__u|=d,p=a=[],l.nodeType==8?u=qo(l,a):a.push(l),u=a[0]||u),(l=C.__b)&&l(t);e:if(typeof Xe=="function"){f=s.length;try{if(b=t.props,v=(l=Xe.prototype)&&l.render,w=(l=Xe.contextType)&&r[l.__c],I=l?w?w.props.value:l.__:r,(m=n.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(v?t.__c=m=new Xe(b,I):(t.__c=m=new tr(b,I),m.constructor=Xe,m.render=Xh),w&&w.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),v&&(m.__s||(m.__s=m.state),Xe.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=wn({},m.__s)),wn(m.__s,Xe.getDerivedStateFromProps(b,m.__s)))),h=m.props,g=m.state,m.__v=t,n.__c){if(b!==h&&v&&!Xe.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(b,I),t.__v==n.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(b,m.__s,I)===!1){t.__v!=n.__v&&(m.props=b,m.state=m.__s,m.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(Ce){Ce&&(Ce.__=t)}),Go.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&s.push(m),u=Sn(n);break e}m.componentWillUpdate&&m.componentWillUpdate(b,m.__s,I),v&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(h,g,y)})}else v&&!Xe.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),v&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=I,m.props=b,m.__P=e,m.__g&=-5,J=C.__r,be=v?1:25;do m.__g&=-9,J&&J(t),l=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--be);v&&(Go.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=wn({},r,m.getChildContext())),v&&n.__c&&m.getSnapshotBeforeUpdate&&(y=m.getSnapshotBeforeUpdate(h,g)),Ke=l&&l.type===D&&l.key==null?l.props.children:l,b.__P&&(l=u,o=(e=b.__P).namespaceURI,d=a=null,n.props&&n.props.__P!=e&&(n.__k.some(function(Ce){Ce&&Ra(Ce,Ce)}),n.__k=null),u=n.__k&&Sn(n,0)),u=qd(e,Ke,t,n,r,o,a,s,u,d,c),b.__P&&(t.__e=null,u=l),t.__u&=-161,p&&p.some(_n),m.__h.length&&s.push(m),1&m.__g&&(m.__g&=-4)}catch(Ce){if(s.length=f,t.__v=null,d||a)if(Ce&&Ce.then){if(t.__u|=128|d,a){for(~(fe=a.indexOf(u||void 0))||(fe=a.length);(Tt=a[fe-1])&&Tt.nodeType==8;)fe--;for(;fe<a.length;fe++)if(Tt=a[fe])if(a[fe]=null,Q){if(Tt==j)break}else{if(Tt.nodeType!=8)break;Tt.data.startsWith("$s")&&(j=qo(Q=Tt))}}if(!Q){for(;u&&u.nodeType==8&&u.nextSibling;)u=u.nextSibling;Q=u}(l=qo(Q=t.__c.__z||(t.__c.__z=Q)))?(t.__e=Q,u=l):t.__e=u,u=u&&u.nextSibling}else a&&a.some(_n);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(P){P&&(P.__=t)}),Ce&&Ce.then||jd(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),C.__e(Ce,t,n)}}else u=t.__e=Kh(n.__e,t,n,r,o,a,s,d,c,e);return(l=C.diffed)&&l(t),u}function qo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function jd(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(jd))}function Gd(e,t,n){for(var r=0;r<n.length;)Ea(n[r++],n[r++],n[r++]);C.__c&&C.__c(t,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(a){a.call(o)})}catch(a){C.__e(a,o.__v)}})}function Kh(e,t,n,r,o,a,s,u,d,c){var l,p,f,m,h,g,y,b,v=n.props||jo,w=t.props,I=t.type;if(I=="svg"?o="http://www.w3.org/2000/svg":I=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),a){for(l=0;l<a.length;l++)if((h=a[l])&&(I?h.localName==I:h.nodeType==3)){e=h,a[l]=null;break}}if(!e){if(b=c.ownerDocument||document,!I)return b.createTextNode(w);e=b.createElementNS(o,I,w.is?w:c),u&&(C.__m&&C.__m(t,a),u=!1),a=null}if(I){if(c=I=="template"&&e.content||e,a=I=="textarea"&&w.defaultValue!=null?null:a&&Fa.call(c.childNodes),!u&&a)for(v={},l=0;l<e.attributes.length;l++)v[(h=e.attributes[l]).name]=h.value;for(l in v)h=v[l],l=="dangerouslySetInnerHTML"?f=h:l=="children"||l in w||l=="value"&&"defaultValue"in w||l=="checked"&&"defaultChecked"in w||Wo(e,l,null,h,o);for(l in w)h=w[l],l=="children"?m=h:l=="dangerouslySetInnerHTML"?p=h:l=="value"?g=h:l=="checked"?y=h:u&&typeof h!="function"||v[l]===h||Wo(e,l,h,v[l],o);p?(u||f&&(p.__html==f.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(f&&(e.textContent=""),(I=="foreignObject"||o=="http://www.w3.org/1998/Math/MathML"&&jh.test(I))&&(o="http://www.w3.org/1999/xhtml"),qd(c,m,t,n,r,o,a,s,a?a[0]:n.__k&&Sn(n,0),u,d),a&&a.some(_n)),u&&I!="textarea"||(l="value",I=="progress"&&g==null?e.removeAttribute(l):g==null||g===e[l]&&(I!="progress"||g)||Wo(e,l,g,v[l],o),l="checked",y!=null&&y!=e[l]&&Wo(e,l,y,v[l],o))}else v===w||u&&e.data==w||(e.data=w);return e}function Ea(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(o){C.__e(o,n)}}function Ra(e,t,n){var r,o,a,s;if(C.unmount&&C.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Ea(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(u){C.__e(u,t)}r.__P=r.__n=null}if(r=e.__k)for(s=0;s<r.length;s++)r[s]&&Ra(r[s],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(o=qo(r,a=[]))&&(r==e.__e&&a.some(_n),_n(o),_n(r)),_n(e.__e)),e.__e=e.__c=e.__=null}function Xh(e,t,n){return this.constructor(e,n)}function zd(e,t){var n,r,o,a;C.__&&C.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=qr(D,{children:[e]}),o=[],a=[],$a(t,t.__k,r||jo,jo,t.namespaceURI,r?null:t.firstChild?Fa.call(t.childNodes):null,o,r?r.__e:t.firstChild,n,a),Gd(o,t.__k,a),t.__k.props.children=null}function Jd(e){function t(n){var r,o;return this.getChildContext||(r=new Set,(o={})[t.__c]=this,this.getChildContext=function(){return o},this.shouldComponentUpdate=function(a){this.props.value!=a.value&&r.forEach(function(s){s.__g|=4,Ma(s)})},this.sub=function(a){r.add(a);var s=a.componentWillUnmount;a.componentWillUnmount=function(){r.delete(a),s&&s.call(a)}}),n.children}return t.__c="__cC"+Vd++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}C={__e:function(e,t,n,r){for(var o,a,s;t=t.__;)if((o=t.__c)&&(t=o.__v)&&!(1&o.__g)){o.__g|=4;try{if((s=(a=o.constructor)&&a.getDerivedStateFromError)&&o.setState(a.getDerivedStateFromError(e)),o.componentDidCatch&&(o.componentDidCatch(e,r||{}),s=1),s&&8&o.__g)return void(o.__g|=2)}catch(u){e=u}}throw Qo=0,e}},Bd=0,Aa=function(e){return e!=null&&e.constructor===Qr},tr.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=wn({},this.state)),typeof e=="function"&&(e=e(wn({},n),this.props)),e&&(wn(n,e),this.__v&&(t&&this.__k.push(t),Ma(this)))},tr.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ma(this))},tr.prototype.render=D,en=[],Qo=0,Ud=function(e,t){return e.__v.__b-t.__v.__b},Yo=Symbol(),Zd=/(PointerCapture)$|Capture$/i,Oa=0,Ca={},Vd=0;var ic,xe,Kd,La=Object.is,zo=0,ac=[],Jo=[],pe=C,Xd=pe.__r,ec=pe.diffed,tc=pe.__c,nc=pe.unmount;function nr(e){var t=ic++;pe.__h&&pe.__h(xe,t,zo||e),zo=0;var n=xe.__H||(xe.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function U(e){return zo=1,eg(cc,e)}function eg(e,t,n){var r,o=nr(2);return o.t=e,o.__c||(o.__=[n?n(t):cc(void 0,t),function(a){var s=(o.__N||o.__)[0],u=o.t(s,a);La(s,u)||(o.__N=[u,o.__[1]],o.__c.setState({}))}],o.__c=xe,xe.__f||(xe.__f=!0,xe.shouldComponentUpdate=(r=xe.shouldComponentUpdate,function(a,s,u){var d=this.__H;if(!d)return!0;var c=!1,l=this.props!=a;if(d.__.some(function(f){f.__N&&(c=!0,La(f.__[0],f.__N[0])||(l=!0))}),r){var p=r.call(this,a,s,u);return c?p||l:p}return!c||l}))),o.__}function It(e,t){var n=nr(3);!pe.__s&&Ua(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,xe.__H.__h.push(n))}function mt(e,t){var n=nr(4);!pe.__s&&Ua(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,xe.__h.push(n))}function Z(e){return zo=5,Ko(function(){return{current:e}},[])}function Ko(e,t){var n=nr(7);return Ua(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function sc(e){var t=xe.context[e.__c],n=nr(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(xe)),t.props.value):e.__}function uc(){for(var e=nr(11),t=xe.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function dc(e){for(var t,n=[],r=function(){try{jr(t)}catch(o){e?pe.__e(o,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw o},n.push(t))}};t=Jo.shift();)r();Jo=n}function tg(){var e;do for(dc(1);e=ac.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(jr),t.__h.some(Ba),t.__h=[]}catch(n){t.__h=[],pe.__e(n,e.__v)}}while(Jo.length)}pe.__k=dc,pe.__r=function(e){Xd&&Xd(e);var t=e.__c,n=t.__H;n&&(xe==t?t.__h=[]:(n.__h.some(jr),n.__h.some(Ba)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),xe=t,ic=0},pe.diffed=function(e){ec&&ec(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&oc(ac.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),xe=null},pe.__c=function(e,t){t.some(function(n){try{n.__h.some(jr),n.__h=n.__h.filter(function(r){return!r.__||Ba(r)})}catch(r){n.__h=[function(){throw r}]}}),tc&&tc(e,t)},pe.unmount=function(e){nc&&nc(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(o){try{if(o.__P&&o.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}o.__P=n,oc(Jo.push(o))}else jr(o)}catch(a){t=a}}),r.__H=void 0,t&&pe.__e(t,r.__v))};var rc=typeof requestAnimationFrame=="function";function ng(e){var t=function(){clearTimeout(n),rc&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=rc&&requestAnimationFrame(t)}function oc(e){e!=1&&Kd==pe.requestAnimationFrame||((Kd=pe.requestAnimationFrame)||ng)(tg)}function jr(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Ba(e){e.__c=e.__()}function Ua(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!La(n,e[r])})}function cc(e,t){return typeof t=="function"?t(e):t}var rg=Symbol.for("preact-signals");function ni(){if(Rt>1)Rt--;else{var e,t=!1;for((function(){var o=ei;for(ei=void 0;o!==void 0;){var a=o.S;if(a.v===o.v)for(var s=a.t;s!==void 0;s=s.x)s.i===o.i&&(s.i=a.i);o=o.o}})();zr!==void 0;){var n=zr;for(zr=void 0,Xo++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&mc(n))try{n.c()}catch(o){t||(e=o,t=!0)}n=r}}if(Xo=0,Rt--,t)throw e}}function Va(e){if(Rt>0)return e();Za=++og,Rt++;try{return e()}finally{ni()}}var Gr,W=void 0;function Tn(e){var t=W,n=Gr;W=void 0,Gr=void 0;try{return e()}finally{W=t,Gr=n}}var zr=void 0,Rt=0,Xo=0,og=0,Za=0,ei=void 0,ti=0;function lc(e){if(W!==void 0){var t=e.n;if(t===void 0||t.t!==W)return t={i:0,S:e,p:W.s,n:void 0,t:W,e:void 0,x:void 0,r:t},W.s!==void 0&&(W.s.n=t),W.s=t,e.n=t,32&W.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=W.s,t.n=void 0,W.s.n=t,W.s=t),t}}function se(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}se.prototype.brand=rg;se.prototype.h=function(){return!0};se.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:Tn(function(){var r;(r=t.W)==null||r.call(t)}))};se.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&Tn(function(){var o;(o=t.Z)==null||o.call(t)}))}};se.prototype.subscribe=function(e){var t=this;return Dn(function(){var n=t.value;Tn(function(){return e(n)})},{name:"sub"})};se.prototype.valueOf=function(){return this.value};se.prototype.toString=function(){return this.value+""};se.prototype.toJSON=function(){return this.value};se.prototype.peek=function(){var e=this;return Tn(function(){return e.value})};Object.defineProperty(se.prototype,"value",{get:function(){var e=lc(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(Xo>100)throw new Error("Cycle detected");(function(n){Rt!==0&&Xo===0&&n.l!==Za&&(n.l=Za,ei={S:n,v:n.v,i:n.i,o:ei})})(this),this.v=e,this.i++,ti++,Rt++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{ni()}}}});function ke(e,t){return new se(e,t)}function mc(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function fc(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function pc(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function In(e,t){se.call(this,void 0,t),this.x=e,this.s=void 0,this.g=ti-1,this.f=4}In.prototype=new se;In.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===ti))return!0;if(this.g=ti,this.f|=1,this.i>0&&!mc(this))return this.f&=-2,!0;var e=W;try{fc(this),W=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return W=e,pc(this),this.f&=-2,!0};In.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}se.prototype.S.call(this,e)};In.prototype.U=function(e){if(this.t!==void 0&&(se.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};In.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(In.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=lc(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function ri(e,t){return new In(e,t)}function hc(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Rt++;var n=W;W=void 0;try{t()}catch(r){throw e.x=void 0,e.f&=-2,e.f|=8,Ha(e),r}finally{W=n,ni()}}}function Ha(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,hc(e)}function ig(e){if(W!==this)throw new Error("Out-of-order effect");pc(this),W=e,this.f&=-2;try{8&this.f&&Ha(this)}finally{ni()}}function rr(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Gr&&Gr.push(this)}rr.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};rr.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,hc(this),fc(this),Rt++;var e=W;return W=this,ig.bind(this,e)};rr.prototype.N=function(){2&this.f||(this.f|=2,this.u=zr,zr=this)};rr.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Ha(this)};rr.prototype.dispose=function(){this.d()};function Dn(e,t){var n=new rr(e,t);try{n.c()}catch(o){throw n.d(),o}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var gc,ii,oi,sg=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var yc=[];Dn(function(){gc=this.N})();function xn(e,t){C[e]=t.bind(null,C[e]||function(){})}function Jr(e){if(oi){var t=oi;oi=void 0,t()}oi=e&&e.S()}function bc(e){var t=this,n=e.data,r=dg(n);r.name="ReactiveDom",r.value=n;var o=Ko(function(){for(var u=t,d=t.__v;d=d.__;)if(d.__c){d.__c.__$f|=4;break}var c=ri(function(){var m=r.value.value;return m===0?0:m===!0?"":m||""}),l=ri(function(){return!Array.isArray(c.value)&&!Aa(c.value)}),p=Dn(function(){if(this.N=vc,l.value){var m=c.value;u.__v&&u.__v.__e&&u.__v.__e.nodeType===3&&(u.__v.__e.data=m)}}),f=t.__$u.d;return t.__$u.d=function(){p(),f.call(this)},[l,c]},[]),a=o[0],s=o[1];return a.value?s.peek():s.value}bc.displayName="ReactiveTextNode";Object.defineProperties(se.prototype,{constructor:{configurable:!0,value:Wd(D,null).constructor},type:{configurable:!0,value:bc},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});xn("__b",function(e,t){if(Jr(),ii=void 0,typeof t.type=="string"){var n,r=t.props;for(var o in r)if(o!=="children"){var a=r[o];a instanceof se&&(n||(t.__np=n={}),n[o]=a,r[o]=a.peek())}}e(t)});xn("__r",function(e,t){if(e(t),t.type!==D){Jr();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=(function(o,a){var s;return Dn(function(){s=this},{name:a}),s.c=o,s})((function(o){return function(){var a;sg&&((a=this.y)==null||a.call(this)),o.__$f|=1,o.setState({})}})(r),typeof t.type=="function"?t.type.displayName||t.type.name:""))),ii=r,Jr(n)}});xn("__e",function(e,t,n,r){Jr(),ii=void 0,e(t,n,r)});xn("diffed",function(e,t){Jr(),ii=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var r=t.__np,o=t.props,a=n.U;if(a)for(var s in a){var u=a[s];u===void 0||r&&s in r||(u.d(),a[s]=void 0)}if(r){a||(a={},n.U=a);for(var d in r){var c=a[d],l=r[d];c===void 0?(c=ug(n,d,l,o),a[d]=c):c.o(l,o)}}}e(t)});function ug(e,t,n,r){var o=t in e&&e.ownerSVGElement===void 0,a=ke(n);return{o:function(s,u){a.value=s,r=u},d:Dn(function(){this.N=vc;var s=a.value.value;r[t]!==s&&(r[t]=s,o?e[t]=s:s!=null&&(s!==!1||t[4]==="-")?e.setAttribute(t,s):e.removeAttribute(t))})}}xn("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var r=n.U;if(r){n.U=void 0;for(var o in r){var a=r[o];a&&a.d()}}}var s=t.__np;if(s){var u=t.props;for(var d in s)u[d]=s[d]}t.__np=void 0}else{var c=t.__c;if(c){c.__$f|=8;var l=c.__$u;l&&(c.__$u=void 0,l.d());var p=c.__$m;if(p){c.__$m=void 0;for(var f;f=p.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)});xn("__k",function(e){return Tn(e)});xn("__h",function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)});tr.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var o in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var s in e)if(s!=="__source"&&e[s]!==this.props[s])return!0;for(var u in this.props)if(!(u in e))return!0;return!1};function dg(e,t){return Ko(function(){return ke(e,t)},[])}var cg=function(e){queueMicrotask(function(){queueMicrotask(e)})};function lg(){Va(function(){for(var e;e=yc.shift();)gc.call(e)})}function vc(){yc.push(this)===1&&(C.requestAnimationFrame||cg)(lg)}var mg=2e3,fg=4e3,Wa="the server does not answer",He=ke(),Ya=new AbortController;function ai(){return Ya.signal}async function qa(){He.value=await pg(),He.value===Wa&&(Ya.abort(),Ya=new AbortController),setTimeout(qa,mg)}async function pg(){try{let e=await fetch("/readyz",{cache:"no-store",signal:AbortSignal.timeout(fg)}),t=await e.text();return e.ok||t.startsWith("the server is shutting down")?void 0:t.match(/^the store .*/)?.[0]??Wa}catch{return Wa}}var ft=ke("");function or(){return ft.peek()?{Authorization:`Bearer ${ft.peek()}`}:{}}var ir={problem:"The server did not answer."};function wc({problem:e,code:t=""}){return e===ir.problem||["UNAVAILABLE","INTERNAL","REPLY_TOO_LARGE"].includes(t)}async function re(e,t){let n;try{n=await(await fetch("/graphql",{method:"POST",headers:{"Content-Type":"application/json",...or()},body:JSON.stringify({query:e.toString(),variables:t}),signal:ai()})).json()}catch{return ir}let{data:r,errors:o=[]}=n,a=o.find(s=>hg(s,r));return a?_c(a):r?{data:r,...o[0]&&_c(o[0])}:ir}function hg({path:e},t){if(!e||!t)return!0;let r=e[0]==="leaderboards"||e[0]==="leaderboardsById"?e.slice(0,1):e;return r.includes("user")||r.includes("item")?!1:r.reduce((o,a)=>o?.[a],t)==null}function _c({message:e,extensions:{code:t}={}}){return{problem:t?`${e} (${t})`:e,code:t}}var Sc=ke(0);function Tc(){Sc.value++}function kn(e,t,{changes:n=0,everyMs:r=5e3}={}){let[o,a]=U({}),s=Z(()=>{});return It(()=>{let u=new AbortController,d,c=!1,l=!1;s.current=async()=>{if(l=!0,!c){for(c=!0;l;){l=!1;let m=await t(u.signal);if(u.signal.aborted)return;d=m.data??d,a({...m,data:d})}c=!1}};let p=()=>{!document.hidden&&!c&&s.current()},f=setInterval(p,r);return document.addEventListener("visibilitychange",p,{signal:u.signal}),()=>{clearInterval(f),u.abort()}},[e]),It(()=>{s.current()},[e,n,Sc.value,He.value]),o}function F(e,t,n){let r=async()=>{let o=await re(e,t);return{...o,data:o.data&&{...o.data,asked:t}}};return kn(JSON.stringify(t),r,n)}var Qa=Jd({});function G(){return sc(Qa)}function Ic(){let e=ft.value!=="";return kn(ft.value,async()=>{try{let t={headers:or(),cache:"no-store",signal:ai()},n=await fetch("/console/rights",t);return n.status===401?{data:{keyGiven:e}}:n.ok?{data:{rights:await n.json(),keyGiven:e}}:ir}catch{return ir}})}var Dc=["leaderboards","create","standings","restrictions","settings","user"],pt=ke(ja(location.hash));addEventListener("hashchange",()=>{pt.value=ja(location.hash)});function ja(e){let[,t,n]=e.match(/^#([^?]*)\??(.*)/)??[];return{...Object.fromEntries(new URLSearchParams(n)),page:Dc.find(r=>r===t)??Dc[0]}}function $({page:e,...t}){let n=Object.entries(t).filter(r=>!!r[1]);return n.length?`#${e}?${new URLSearchParams(n)}`:`#${e}`}function _e(e,{replace:t=!1}={}){let n=$(e);t||n===location.hash?history.replaceState(null,"",n):history.pushState(null,"",n),pt.value=ja(n)}function et({offset:e}){return Math.min(Math.max(0,Math.trunc(Number(e))||0),2147483647)}function we(e,t){return{...e,around:null,offset:t>0?String(t):null}}var gg=Symbol.for("pv"),yg=0;function i(e,t,n,r,o,a){t||(t={});var s,u,d=t;if("ref"in d&&typeof e!="function")for(u in d={},t)u=="ref"?s=t[u]:d[u]=t[u];var c={type:e,props:d,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:gg,__v:--yg,__i:-1,__u:0};return(o||a)&&(c.__source=o,c.__self=a),C.vnode&&C.vnode(c),c}function xc(){let{keyName:e}=G(),t=pt.value.page==="user";return i("header",{children:[i("h1",{children:[i("img",{src:"/console/icon.svg",alt:"",width:28,height:28}),"Topmost"]}),e&&i("nav",{id:"views",class:"tabs","aria-label":"Views",children:[i("a",{href:$({page:"leaderboards"}),"aria-current":!t,children:"Leaderboards"}),i("a",{href:$({page:"user"}),"aria-current":t,children:"Users"})]}),i("nav",{id:"tools",class:"tabs","aria-label":"Tools",children:[i("a",{href:"/playground",children:"Playground"}),i("a",{href:"/schema.graphqls",children:"Schema"})]}),e&&ft.value&&i("div",{id:"key",children:[i("bdi",{class:"muted",children:e}),i("button",{type:"button",class:"small",onClick:()=>location.reload(),children:"Forget key"})]})]})}var x=new Intl.NumberFormat(void 0,{maximumFractionDigits:6}).format,Ga=e=>new Intl.ListFormat("en-GB").format(e);function Me(e){return e.charAt(0)+e.slice(1).toLowerCase().replaceAll("_"," ")}function ue(e,t,n=`${t}s`){return`${x(e)} ${e===1?t:n}`}function L(e){let t=/\p{Cf}|(?! )\p{Z}/gu,n=e.replace(t,r=>`\\u{${r.codePointAt(0)?.toString(16)}}`);return n===e&&!/^ | $| {2}/.test(e)?e:`"${n}"`}function _({id:e,name:t}){let n=r=>/^[ -\u058f]*$/.test(r)?r:`\u2068${r}\u2069`;return t?`${n(t)} (${n(L(e))})`:n(L(e))}var za=globalThis.Temporal;var kc=(e,t)=>`Non-positive ${e}: ${t}`,Pc=(e,t)=>`Non-finite ${e}: ${t}`,Nc=e=>`Cannot convert bigint to ${e}`,Cc="Invalid object",Kr=(e,t,n,r)=>Pn(e,t)+`; must be between ${n}-${r}`,Pn=(e,t)=>`Invalid ${e}: ${t}`;var Ja=1e3,Ka=1e6,Xa=1e9,es=6e10,ts=36e11;function ht(e){return e===void 0?Object.create(null):Cn(e)}function si(e,t="number"){if(typeof e=="bigint")throw new TypeError(Nc(t));if(e=Number(e),!Number.isFinite(e))throw new RangeError(Pc(t,e));return e}function he(e,t){return Math.trunc(si(e,t))||0}function Xr(e,t){return Mc(he(e,t),t)}function Mc(e,t="number"){if(e<=0)throw new RangeError(kc(t,e));return e}function ns(e,t,n){return Math.min(Math.max(e,t),n)}function Nn(e){return e!==null&&(typeof e=="object"||typeof e=="function")}function Cn(e){if(!Nn(e))throw new TypeError(Cc);return e}var ar=Pn;var io=e=>`Missing ${e}`,Vc="Invalid bag",Hc=(e,t,n)=>Pn(e,t)+"; must be "+Object.keys(n).join(),Wc="Cannot use valueOf",Yc="Invalid calling context",hs=e=>"Missing year"+(e?"/era/eraYear":""),An="Invalid leap month",qc=e=>Pn("Calendar",e),Qc=(e,t)=>`Unknown calendar ${e}; might need ${t}`,gs=e=>Pn("TimeZone",e),tn="Out-of-bounds date";var ys=e=>`Cannot parse: ${e}`;var bs=ns,Be=Nn;function S(e){throw new RangeError(e)}function V(e){throw new TypeError(e)}function is(e,t,n,r,o){return yt(t,((a,s)=>{let u=a[s];return u===void 0&&V(io(s)),u})(e,t),n,r,o)}function yt(e,t,n,r,o,a){let s=bs(t,n,r);return o&&t!==s&&S(((u,d,c,l,p)=>p?Kr(u,p[d],p[c],p[l]):Kr(u,d,c,l))(e,t,n,r,a)),s}function sr(e,t=Map,n=1e4){let r=new t;return(o,...a)=>{if(r.has(o))return r.get(o);r.size>=n&&r.clear();let s=e(o,...a);return r.set(o,s),s}}var jc=e=>gi({name:e},1),gi=(e,t)=>rn(n=>({value:n,configurable:1,writable:!t}),e),ao=e=>({[Symbol.toStringTag]:{value:e,configurable:1}});function rn(e,t){let n={};for(let r in t)n[r]=e(t[r],r);return n}function so(e,t){let n={};for(let r of e)n[r]=t;return n}function vs(e){let t={};for(let n of e)t[n]=r=>r[n];return t}function Dt(e,t,n=Object.create(null)){for(let r of e)n[r]=t[r];return n}function Gc(e,t,n){for(let r of e)if(t[r]!==n[r])return 0;return 1}function Sg(e,t,n){let r={...n};for(let o=0;o<t;o++)r[e[o]]=0;return r}function Ae(e,...t){return(...n)=>e(...t,...n)}function _s(){}function Ac(e){return e[0].toUpperCase()+e.substring(1)}function ye(...e){return[].concat(...e).sort()}function ws(e){return new RegExp(`^${e}$`)}function eo(e){return parseInt(e.padEnd(9,"0"))}function tt(e){return e===void 0?0:parseInt(e)}function li(e,t){return String(t).padStart(e,"0")}var gt=Ae(li,2);function Lt(e,t){return Math.sign(e-t)}function Le(e,t){return e<t?-1:e>t?1:0}function zc(e,t){let n=e/t;return e%t<0n?n-1n:n}function Ss(e,t){let n=zc(e,t);return[n,e-n*t]}function Bt(e,t){return[Math.floor(e/t),yi(e,t)]}function yi(e,t){return(e%t+t)%t}function mr(e,t){return Math.trunc(e/t)||0}function Ts(e,t){return e%t||0}function Jc(e,t=1){return t*(.5+e/5)}function ui(e){return Math.abs(e%1)===.5}var Is="iso8601",Kc="gregory",Tg={bce:-1,ce:0};function Xc(e){let t=e.normalize("NFD").toLowerCase().replace(/[^a-z0-9]/g,"");return t==="bc"||t==="b"?"bce":t==="ad"||t==="a"?"ce":t}var We=void 0,el=0;function bt(e){return e===We?"iso8601":e===0?"gregory":e.id}var Ig=/^M(\d{2})(L?)$/;function tl(e){let t=Ig.exec(e);return t||S((n=>`Invalid monthCode: ${n}`)(e)),[parseInt(t[1]),!!t[2]]}function nl(e,t){return"M"+gt(e)+(t?"L":"")}function as(e,t,n){return e+(t||n&&e>=n?1:0)}var ss={nanosecond:0,microsecond:1,millisecond:2,second:3,minute:4,hour:5,day:6,week:7,month:8,year:9},Ds=Object.keys(ss);var uo=Ja,co=Ka,En=Xa,lo=es,mo=ts,on=864e11,vt=[1,uo,co,En,lo,mo,on],Dg=BigInt(uo),fr=BigInt(co),On=BigInt(En),xg=BigInt(lo),kg=BigInt(mo),oe=BigInt(on);function rl(e,t){return Number((e<<256n)/t)/2**256}var Oe=Ds.slice(0,6),fo=vs(Oe),bi=["year"],Rn=["day"],xs=["day","month","year"],vi=["offset"],ks=["timeZone"],pr=["era","eraYear"],Pg=["era","eraYear","year"],ol=["month","monthCode"],Ng=["day","month","monthCode"],us=ye(Oe),Cg=ye(pr,bi),po=ye(ol,bi),il=ye(pr,po),ho=ye(["monthCode"],bi),al=ye(pr,ho),sl=ye(Rn,["monthCode"]),Ln=ye(Rn,po),Bn=ye(Rn,pr,po),ul=ye(Ln,Oe),dl=ye(Bn,Oe),Mg=ye(Ln,Oe,vi),Ag=ye(Bn,Oe,vi),cl=ye(Ln,Oe,vi,ks),ll=ye(Bn,Oe,vi,ks),Og=ye(Rn,ho),Fg=ye(Rn,pr,ho),xt=so(Oe,0);function Ps(e){return _i(e,1),e}var $g={hour:23,minute:59,second:59};function _i(e,t){let n={};for(let r of Oe)n[r]=yt(r,e[r],0,$g[r]||999,t);return n}function Ye(e){return Cs(e)*En+ml(e)}function Ns(e){return 1e3*Cs(e)+e.millisecond}function Cs(e){return 3600*e.hour+60*e.minute+e.second}function ml(e){return e.millisecond*co+e.microsecond*uo+e.nanosecond}function Ms(e){let[t,n]=Bt(e,on);return[fl(n),t]}function fl(e){let[t,n]=Bt(e,co),[r,o]=Bt(n,uo);return Eg(t,r,o)}function Eg(e,t=0,n=0){let[r,o]=Bt(e,36e5),[a,s]=Bt(o,6e4),[u,d]=Bt(s,1e3);return{hour:r,minute:a,second:u,millisecond:d,microsecond:t,nanosecond:n}}function Oc(e){let[t,n]=Ss(e,On);return[Number(t),Number(n)]}function go(e){return Number(zc(e,fr))}function Re(e){return Zt(e)+BigInt(Ye(e))}function pl(e){return yo(e)+Ns(e)}function Zt(e){return BigInt(nt(e))*oe}function yo(e){return 864e5*nt(e)}function nt(e){return to(e.year,e.month,e.day)}function to(e,t=1,n=1){let r=t-1;return e+=Math.floor(r/12),t=yi(r,12),Date.UTC(e%400-400,t,0)/864e5+146097*(mr(e,400)+1)+n}function bo(e){let[t,n]=Ss(e,oe);return{...hl(Number(t)),...fl(Number(n))}}function hl(e){let t=new Date(864e5*yi(e,146097));return{year:t.getUTCFullYear()+400*Math.floor(e/146097),month:t.getUTCMonth()+1,day:t.getUTCDate()}}var gl=1972;function Rg(e){return[e,0]}function ds(e,t){if(!t)return{year:1972,month:e}}function Lg(e,t,n){return{year:e,month:t,day:n}}function yl(e,t){switch(t){case 2:return wi(e)?29:28;case 4:case 6:case 9:case 11:return 30}return 31}function Bg(e){return wi(e)?366:365}function wi(e){return e%4==0&&(e%100!=0||e%400==0)}function Ug(e,t,n){return e+=mr(n,12),(t+=Ts(n,12))<1?(e--,t+=12):t>12&&(e++,t-=12),{year:e,month:t}}function Zg(e,t,n,r){return 12*(n-e)+r-t}function Si(e){return yi(to(e.year,e.month,e.day)+4,7)||7}function bl(e){return to(e.year,e.month,e.day)-to(e.year)+1}function vl(e){let t=e.year,n=Math.floor((bl(e)-Si(e)+10)/7),r=rs(t);return n<1?n=r=rs(--t):n>r&&(n=1,r=rs(++t)),{weekOfYear:n,yearOfWeek:t,De:r}}function rs(e){let t=Si({year:e,month:1,day:1});return t===4||t===3&&wi(e)?53:52}function Vg({year:e}){return e<1?{era:"bce",eraYear:1-e}:{era:"ce",eraYear:e}}function _l(e){return hr(e),Ps(e)}function hr(e){return wl(e,1),e}function wl(e,t){let{year:n}=e,r=is(e,"month",1,12,t);return{year:n,month:r,day:is(e,"day",1,yl(n,r),t)}}function z(e,t){return e?e.ae(t):t}function Fn(e,t,n){return e?e.L(t,n):Rg(n)}function vo(e,t){return e===0?Vg(t):e&&e.h?.(t)||{}}function Un(e,t,n,r){return e?e.de(t,n,r):Lg(t,n,r)}function As(e,t){return e?e.j(t):12}function Os(e,t,n){return e?e.o(t,n):yl(t,n)}function Ti(e,t){let{year:n,month:r}=z(e,t),[o,a]=Fn(e,n,r);return nl(o,a)}function Fs(e,t){let{year:n}=z(e,t);return e?e.p(n):wi(n)}function $s(e,t){let{year:n}=z(e,t);return As(e,n)}function Es(e,t){let{year:n,month:r}=z(e,t);return Os(e,n,r)}function Rs(e,t){let{year:n}=z(e,t);return e?e.i(n):Bg(n)}function Sl(e,t){if(!e)return bl(t);let{year:n}=z(e,t),r=Un(e,n,1,1);return nt(t)-nt(r)+1}function Tl(e,t){return e===We?vl(t).weekOfYear:void 0}function Il(e,t){return e===We?vl(t).yearOfWeek:void 0}var Y=Ds.map(e=>e+"s"),Ls=vs(Y),Dl=ye(Y),Hg=Y.slice(0,6),xl=Y.slice(6),Wg=xl.slice(1),Se=so(Y,0),Ii=so(Hg,0),Bs=Ae(Sg,Y);function kl(e,t){return t==null&&S(io(e)),t}var Fe=Ae(Yg,"string");function Yg(e,t,n=e){return typeof t!==e&&V(ar(n,t)),t}function Us(e,t="number"){return Number.isInteger(e)||S(((n,r)=>`Non-integer ${n}: ${r}`)(t,e)),e||0}function Di(e){return typeof e=="symbol"&&V("Cannot convert Symbol to string"),String(e)}function Zs(e){if(!Nn(e))return e;let t=e[Symbol.toPrimitive];if(t!=null){typeof t!="function"&&V();let n=Reflect.apply(t,e,["string"]);return Nn(n)&&V(),n}return Date.prototype[Symbol.toPrimitive].call(e,"string")}function xi(e){return typeof e=="boolean"?BigInt(e?1:0):typeof e=="string"?BigInt(e):(typeof e!="bigint"&&V(`Invalid bigint: ${e}`),e)}function _o(e,t){return Us(si(e,t),t)}var Ut="smallestUnit",qg={constrain:0,reject:1},Qg={compatible:0,reject:1,earlier:2,later:3},jg={reject:0,use:1,prefer:2,ignore:3},Gg={auto:0,never:1,critical:2,always:3},zg={auto:0,never:1,critical:2},Jg={auto:0,never:1},Kg={floor:0,halfFloor:1,ceil:2,halfCeil:3,trunc:4,halfTrunc:5,expand:6,halfExpand:7,halfEven:8},Xg=[Math.floor,e=>ui(e)?Math.floor(e):Math.round(e),Math.ceil,e=>ui(e)?Math.ceil(e):Math.round(e),Math.trunc,e=>ui(e)?Math.trunc(e)||0:Math.round(e),e=>e<0?Math.floor(e):Math.ceil(e),e=>Math.sign(e)*Math.round(Math.abs(e))||0,e=>ui(e)?(e=Math.trunc(e)||0)+e%2:Math.round(e)],ey={previous:-1,next:1};function Vs(e){let t=e.roundingIncrement;if(t===void 0)return 1;let n=he(t,"roundingIncrement");return(n<1||n>10**9)&&S(ar("roundingIncrement",n)),n}function Hs(e){let t=e.fractionalSecondDigits;if(t!==void 0){if(typeof t!="number"){if(Di(t)==="auto")return;S(ar("fractionalSecondDigits",t))}t=yt("fractionalSecondDigits",Math.floor(t),0,9,1)}return t}function Ws(e,t,n=0,r){let o=t[e];if(o===void 0)return r?n:void 0;if(o=Di(o),o==="auto")return r?n:null;let a=ss[o];return a===void 0&&(a=Y.indexOf(o)),a<0&&S(Hc(e,o,ss)),a}function an(e,t,n,r=0){let o=n[e];if(o===void 0)return r;let a=Di(o),s=t[a];return s===void 0&&S(Hc(e,a,t)),s}var gr=Ae(Ws,Ut),Pl=Ae(Ws,"largestUnit"),ty=Ae(Ws,"unit"),Nl=Ae(an,"overflow",qg),Cl=Ae(an,"disambiguation",Qg),ny=Ae(an,"offset",jg),Ys=Ae(an,"calendarName",Gg),ry=Ae(an,"timeZoneName",zg),oy=Ae(an,"offset",Jg),yr=Ae(an,"roundingMode",Kg),iy=Ae(an,"direction",ey);function ki(e,t){return typeof e=="string"?((n,r)=>{let o=Object.create(null);return o[n]=r,o})(t,e):Cn(e)}function qs(e,t,n,r){let o=r?on:vt[t+1];if(o){let a=e*vt[t];(o%a||!r&&a===o)&&S(ar("roundingIncrement",e))}else!n&&e>1&&S(ar("roundingIncrement",e));return e}function ur(e,t,n,r){return t!=null&&yt(e,t,n,r,1,Ds),t}function Ml(e,t){t>e&&S("smallestUnit > largestUnit")}function Zn(e,t,n,r=9,o=0,a=4){t=ht(t);let s=Pl(t,o),u=Vs(t),d=yr(t,a),c=gr(t,o,1);return s=ur("largestUnit",s,o,r),c=ur(Ut,c,o,r),s==null?s=Math.max(n,c):Ml(s,c),u=qs(u,c,1),e&&(d=(l=>l<4?(l+2)%4:l)(d)),[s,c,u,d]}function wo(e,t=6,n){let r=Vs(e=ki(e,Ut)),o=yr(e,7),a=gr(e);return a=kl(Ut,a),a=ur(Ut,a,0,t),r=qs(r,a,void 0,n),[a,r,o]}function ie(e,t){return Dt(xs,e,Dt(Oe,t))}var Qs=BigInt(1e8)*oe,js=BigInt(-1e8)*oe,Al=js-oe;function no(e){let t=12*e.year+e.month;return(t<-3261848||t>3309129)&&S(tn),e}function qe(e,t=1){let n=Zt(e);return(n<(t?Al:js)||n>Qs)&&S(tn),e}function Vn(e){return ay(Re(e)),e}function ay(e){return(e<=Al||e>=Qs+oe)&&S(tn),e}function wt(e){return(e<js||e>Qs)&&S(tn),e}function Gs(e,t){return wt(Zt(e)+BigInt(Ye(e)-t))}function dr(e,t,n){return zs(e/t,n)*t||0}function zs(e,t){return Xg[t](e)}function sy(e,t,n,r){let{me:o,_:a,ee:s}=Ol(e,t,r,n),u=s-a;return u?rl(BigInt(o)*u+BigInt(t)*(n-a),u):o}function uy(e,t,n,r){let o=Fl(t,e._,e.ee);return dr(e.me+o*(e.qe-e.me),n,r)}function Ol(e,t,n,r){let o=Fc(e,t,n);return((a,s,u,d)=>d>0?s<=a&&a<=u:u<=a&&a<=s)(r,o._,o.ee,Math.sign(t))||(o=Fc(e+t,t,n)),o}function Fc(e,t,n){let r=e+t;return{me:e,qe:r,_:n(e),ee:n(r)}}function Fl(e,t,n){let r=n-t,o=e-t;if(!o)return 0;let a=o<0n?-o:o,s=r<0n?-r:r,u=Le(o,0n)===Le(r,0n)?1:-1;return Le(a,s)<=0?a===s?u:Jc(Le(2n*a,s),u):Number(o)/Number(r)}function rt(e){return{epochNanoseconds:e}}function ot(e,t,n){return{calendar:n,timeZone:t,epochNanoseconds:e}}function kt(e,t){return Dt(Oe,e,K(e,t))}function K(e,t){return Dt(xs,e,{calendar:t})}function Hn(e){return Dt(Oe,e)}function _t(e){return Dt(Y,e,{sign:xo(e)})}function $l(e,t,n,r){return ot(t===6?cy(e,r):ly(e,t,n,r),e.timeZone,e.calendar)}function El(e){let[t,n]=Ul(e);return Number(n-t)/mo}function Rl(e){let{timeZone:t,calendar:n}=e;return ot(cr(t,ie(ge(e),xt)),t,n)}function Pi(e,t,n,r,o,a,s,u){if(r===0&&o===1)return e;let d=xo(e)||1,c=fi(r,u)?u&&r<6&&n>=6?fy:py:my,[l,p,f]=c(d,e,t,n,r,o,a,s);return f&&r!==7&&(l=((m,h,g,y,b,v)=>{for(let w=y+1;w<=g;w++){if(w===7&&g!==7)continue;let I=Bs(w,m);I[Y[w]]+=b;let J=Le(h,ru(v,I));if(J&&J!==b)break;m=I}return m})(l,p,n,Math.max(6,r),d,s)),l}function $c(e,t,n,r,o){let a=Ni(Vt(e),So(n,r),o);return{...Se,...nn(a,t)}}function dy(e,t,n){let r=Math.max(Math.min(Ht(e),6),3);return nn(Ni(Vt(e),BigInt(t),n),r)}function cy(e,t){let[n,r]=Ul(e);return hy(e.epochNanoseconds,n,r,t)}function ly(e,t,n,r){if(t===0&&n===1)return e.epochNanoseconds;let o=ge(e);return yy(e.timeZone,Js(o,t,n,r),o.offsetNanoseconds)}function Js(e,t,n,r){return Bl(e,Mi(t,n),r,vt[t+1])}function Ll(e,t,n,r){return Ks(e,Mi(t,n),r,vt[t+1])}function Bl(e,t,n,r){let[o,a]=Ks(e,t,n,r),s=ie(br(e,a),o);return Vn(s),s}function Ks(e,t,n,r=on){let o=Ye(e),a=o%r;return Ms(o-a+dr(a,t,n))}function my(e,t,n,r,o,a,s,u){let d=Y[o],c=Bs(o,t);o===7&&(t={...t,weeks:t.weeks+Math.trunc(t.days/7)});let l=mr(t[d],a)*a,p=Ol(l,a*e,m=>(c[d]=m,ru(u,c)),n),f=uy(p,n,a,s);return c[d]=f,[c,f===p.qe?p.ee:p._,f!==l]}function fy(e,t,n,r,o,a,s,u){let d=Number(vr(t)),c=Mi(o,a),l=dr(d,c,s),p={...t,...Ii},f=u.V(p),m=u.V({...p,days:p.days+e}),h=Number(m-f);Math.sign(h)!==e&&S("Out-of-bounds TimeZone gap");let g=l-h,y=0,b;g&&Math.sign(g)!==e?b=f+BigInt(l):(y+=e,l=dr(g,c,s),b=m+BigInt(l));let v=Ei(l);return[{...t,...v,days:t.days+y},b,!!y]}function py(e,t,n,r,o,a,s){let u=Vt(t),d=Ni(u,So(o,a),s),c=d-u,l=Math.sign(Number(d/oe)-Number(u/oe))===e,p=nn(d,Math.min(r,6));return[{...t,...p},n+c,l]}function Ul(e){let{timeZone:t}=e,n=ie(ge(e),xt),r=ie(br(n,1),xt);return[cr(t,n),cr(t,r)]}function hy(e,t,n,r){return zs(Fl(e<n?e:n-1n,t,n),r)?n:t}function mi(e){return dr(e,lo,7)}function Ni(e,t,n){return Zl(e,t,n,e/t%2n)}function Ci(e,t,n){let[r,o]=Ss(e,oe),a=r*oe;return a+Zl(o,t,n,a/t+o/t&1n)}function Zl(e,t,n,r){let o=e/t,a=e%t,s=0;a&&(s=Jc(Le(2n*(a<0n?-a:a),t),Math.sign(Number(a))));let u=zs(Number(r)+s,n);return(o-r+BigInt(u))*t}function Mi(e,t){return vt[e]*t}function So(e,t){return BigInt(vt[e])*BigInt(t)}var ge=sr(gy,WeakMap);function gy(e){let{epochNanoseconds:t,timeZone:n}=e,r=n.B(t);return{...bo(t+BigInt(r)),offsetNanoseconds:r}}function yy(e,t,n){return To(e,t,n,2,0)}function To(e,t,n,r=0,o=0,a,s){if(s||n!==void 0&&r===1)return Gs(t,n||0);let u=e.N(t);if(n!==void 0&&r!==3){qe(t,0);let d=((c,l,p,f)=>{let m=Re(l);f&&(p=mi(p));for(let h of c){let g=Number(m-h);if(f&&(g=mi(g)),g===p)return h}})(u,t,n,a);if(d!==void 0)return d;r===0&&S("Invalid TimeZone offset")}return Wn(e,t,o,u)}function Wn(e,t,n=0,r=e.N(t)){if(r.length===1)return r[0];if(n===1&&S("Ambiguous offset"),r.length)return r[n===3?1:0];let o=Re(t),a=((u,d)=>{let c=u.B(d-oe);return(l=>(l>on&&S("Out-of-bounds TimeZone gap"),l))(u.B(d+oe)-c)})(e,o),s=bo(o+BigInt(a*(n===2?-1:1)));return(r=e.N(s))[n===2?0:r.length-1]}function cr(e,t){let n=e.N(t);if(n.length)return n[0];let r=Re(t)-oe;return e.C(r,1)}function Xs(e,t,n,r=0){let o=Ht(n,7);n[Y[o]]&&yt("unit",o,8,9,1,Y);let a=qe(ro(e,t));return ro(e,Pt(e,a,n,r))}function lr(e,t,n=0){let{calendar:r,epochNanoseconds:o,timeZone:a}=e,s=vr(t),u=o;if(om(t)){let d=ge(e);u=Wn(a,ie(Pt(r,d,{...t,...Ii},n),d))+s}else u+=s;return{...e,epochNanoseconds:wt(u)}}function Ai(e,t,n,r=0){let[o,a]=Oi(t,n);return Vn(ie(Pt(e,t,{...n,...Ii,days:n.days+a},r),o))}function Oi(e,t){return vy(e,vr(t))}function eu(e,t){return _y(e,(yt("unit",Ht(n=t),0,5,1,Y),vr(n)));var n}function Pt(e,t,n,r=0){let{years:o,months:a,weeks:s,days:u}=n,d;if(u+=Number(vr(n)/oe),o||a)d=tu(e,t,o,a,r);else{if(!s&&!u)return t;d=t}return(s||u)&&(d=br(d,7*s+u)),qe(d)}function ro(e,t){return br(t,1-z(e,t).day)}function tu(e,t,n,r,o){let a=z(e,t),{year:s,month:u,day:d}=a;if(n){let[c,l]=Fn(e,s,u);s+=n,u=yt("month",cs(e,s,c,l,o),1,As(e,s),o)}return r&&({year:s,month:u}=by(e,s,u,r)),d=yt("day",d,1,Os(e,s,u),o),Un(e,s,u,d)}function by(e,t,n,r){return e?e.ne(t,n,r):Ug(t,n,r)}function cs(e,t,n,r,o){let a=e?e.q(t):void 0;if(r){let s=e?e.l:void 0;if(a!==void 0&&(s<0||a===n+1))return a;if(o===1&&S(An),s<0)return-s}return as(n,0,a)}function vy(e,t){let n=Number(t/oe),r=Number(t%oe),[o,a]=Ms(Ye(e)+r);return[o,n+a]}function _y(e,t){return wt(e+t)}function br(e,t){return t?hl(nt(e)+t):e}function Io(e,t){return Vl(bt(e),bt(t)),e}function Vl(e,t){e!==t&&S(((n,r)=>`Mismatching calendars: ${n} and ${r}`)(e,t))}function Hl(e,t){return e.m!==t.m&&S(`Mismatching time zones: ${e.id} and ${t.id}`),e}function Wl(e){return e.timeZone.id}function Yl(e,t,n,r,o,a,s){return r<6?Do(t.epochNanoseconds,n.epochNanoseconds,r,o,a,s):((u,d,c,l,p,f,m)=>{let h=Hl(d.timeZone,c.timeZone),g=c.epochNanoseconds;if(g===d.epochNanoseconds)return Se;let y;return y=nu(h,u,d,c,l),y=Pi(y,g,l,p,f,m,ou(u,h,d),1),y})(e,t,n,r,o,a,s)}function ql(e,t,n,r,o,a,s){return r<=6?Do(Re(t),Re(n),r,o,a,s):((u,d,c,l,p,f,m)=>{let h=Re(c),g=Le(h,Re(d));if(!g)return Se;let y;return y=Kl(u,d,c,g,l),y=Pi(y,h,l,p,f,m,((b,v)=>({re:Re(v),V:w=>Re(ie(Pt(b,v,w),v))}))(u,d)),y})(e,t,n,r,o,a,s)}function Ql(e,t,n,r,o,a,s){let u=ro(e,t),d=ro(e,n);return $i(u,d)?zl(e,qe(u),qe(d),r,o,a,s,8):Se}function jl(e,t,n,r,o,a,s,u=6){return r===6?Do(Zt(t),Zt(n),r,o,a,s):zl(e,t,n,r,o,a,s,u)}function Gl(e,t,n,r,o,a){let s=dr(Ye(t)-Ye(e),Mi(r,o),a);return{...Se,...Ei(s,n)}}function zl(e,t,n,r,o,a,s,u=6){let d=Zt(n);if(!$i(t,n))return Se;let c;return c=Fi(e,t,n,r),o===u&&a===1||(c=Pi(c,d,r,o,a,s,iu(e,t))),c}function Do(e,t,n,r,o,a){return{...Se,...nn(Ni(t-e,So(r,o),a),n)}}function nu(e,t,n,r,o){return o<6?{...Se,...nn(r.epochNanoseconds-n.epochNanoseconds,o)}:((a,s,u)=>{let d=Le(u.epochNanoseconds,s.epochNanoseconds);if(!d)return Se;if(!$i(ge(s),ge(u)))return{...Se,...nn(u.epochNanoseconds-s.epochNanoseconds,5)};let[c,l,p]=wy(a,s,u,d);return{...(f=c,m=l,Fi(t,f,m,o)),...Ei(p)};var f,m})(e,n,r)}function Jl(e,t,n,r){let o=Re(t),a=Re(n),s=Le(a,o);return s?r<=6?{...Se,...nn(a-o,r)}:Kl(e,t,n,s,r):Se}function Kl(e,t,n,r,o){let a=n,s=Ye(n)-Ye(t);return Math.sign(s)===-r&&(a=br(n,-r),s+=on*r),{...Fi(e,t,a,o),...Ei(s)}}function wy(e,t,n,r){let o=ge(t),a=ge(n),s=n.epochNanoseconds,u=0,d=Ye(a)-Ye(o);Math.sign(d)===-r&&u++;let c=r>0?2:1;for(;;u++){let l=br(a,u*-r),p=Wn(e,ie(l,o));if(u===c||Le(s,p)!==-r)return[o,l,Number(s-p)]}}function Fi(e,t,n,r){if(r<=7)return((d,c,l)=>{let p=Ec(c,l);return d?{...Se,weeks:mr(p,7),days:Ts(p,7)}:{...Se,days:p}})(r===7,t,n);let o=$i(n,t),a=0,s=0,u=0;if(o){let{year:d,month:c,day:l}=z(e,t),{year:p,month:f,day:m}=z(e,n),h=Lt(l,m),g=c;if(r===9&&(a=p-d)){let[y,b]=Fn(e,d,c),[v,w]=Fn(e,p,f);g=cs(e,p,y,b,0),(o*(Lt(2*y+Number(b),2*v+Number(w))||h)>0||o*(Lt(g,f)||h)>0)&&(a-=o,g=cs(e,d+a,y,b,0))}s=(e?e.he(d+a,g,p,f):Zg(d+a,g,p,f))-(o*h>0?o:0),u=Ec(a||s?tu(e,t,a,s,0):t,n)}return{...Se,years:a,months:s,days:u}}function $i(e,t){return Lt(e.year,t.year)||Lt(e.month,t.month)||Lt(e.day,t.day)}function Ec(e,t){return nt(t)-nt(e)}function Xl(e,t,n){return oo(e)?((r,o,a)=>{let{calendar:s,timeZone:u}=r,d=lr(r,o);return[nu(u,s,r,d,a),d.epochNanoseconds,ou(s,u,r)]})(e,t,n):((r,o,a)=>{let{calendar:s}=r,u=Vn(ie(r,xt)),d=Ai(s,u,o);return[Jl(s,u,d,a),Re(d),iu(s,r)]})(e,t,n)}function Rc(e,t){return t.days+nt(Pt(e.calendar,e,{...t,...Ii,days:0}))-nt(e)}function ru(e,t){return om(t)?e.V(t):e.re}function ou(e,t,n){let r=ge(n);return{re:n.epochNanoseconds,V:o=>Wn(t,ie(Pt(e,r,o),r))}}function iu(e,t){return{re:Zt(t),V:n=>Zt(Pt(e,t,n))}}function oo(e){return"timeZone"in e}function fi(e,t){return e<=6-(t?1:0)}function au(e,t,n){let r={};for(let o=t;o>=0;o--){let a=vt[o];r[n[o]]=mr(e,a),e=Ts(e,a)}return r}var Sy=2**53;function su(e,t,n){let r=Math.max(Ht(t),Ht(n));return yt("unit",r,0,6,1,Y),((o,a,s,u)=>_t(sn(((d,c,l,p)=>{let f=Vt(d)+Vt(c)*BigInt(p?-1:1);return Number.isFinite(Number(f/oe))||S(tn),{...Se,...nn(f,l)}})(a,s,u,o))))(e,t,n,r)}function em(e,t,n){let r=Ht(t),[o,a,s,u,d]=((m,h,g)=>{m=ki(m,Ut);let y=Pl(m),b=g(m.relativeTo),v=Vs(m),w=yr(m,7),I=gr(m);return y===void 0&&I===void 0&&S("Required smallestUnit or largestUnit"),I==null&&(I=0),y==null&&(y=Math.max(I,h)),Ml(y,I),v=qs(v,I,1),v>1&&I>5&&y!==I&&S("For calendar units with roundingIncrement > 1, use largestUnit = smallestUnit"),[y,I,v,w,b]})(n,r,e);if(!d&&Math.max(r,o)<=6)return _t(sn($c(t,o,a,s,u)));d||S("Missing relativeTo");let c=oo(d);if(!t.sign&&(!c||o<6))return t;let[l,p,f]=Xl(d,t,Math.max(o,3));return _t(o<3?$c(l,o,a,s,u):Pi(l,p,o,a,s,u,f,c))}function tm(e){return e.sign===-1?uu(e):e}function uu(e){return _t(it(e))}function it(e){let t={};for(let n of Y)t[n]=-1*e[n]||0;return t}function xo(e,t=Y){let n=0;for(let r of t){let o=Math.sign(e[r]);o&&(n&&n!==o&&S("Cannot mix duration signs"),n=o)}return n}function sn(e){for(let t of Wg)Ty(t,e[t]);return ls(e),e}function ls(e){let t=Vt(e);return nm(Number(t/On)),t}function Ty(e,t){return yt(e,t,-4294967295,4294967295,1)}function nm(e){Number.isSafeInteger(e)||S("Out-of-bounds duration")}function Vt(e){return BigInt(e.days)*oe+vr(e)}function vr(e){return BigInt(e.hours)*kg+BigInt(e.minutes)*xg+rm(e)}function rm(e){return BigInt(e.seconds)*On+BigInt(e.milliseconds)*fr+BigInt(e.microseconds)*Dg+BigInt(e.nanoseconds)}function nn(e,t=6){let n=Number(e/oe),r=Number(e%oe),o=vt[t],a=t<=3?Number(e/BigInt(o)):n*(on/o)+mr(r,o);Number.isFinite(a)||S(tn),t<=3&&Math.abs(a)/(En/vt[t])>=Sy&&S(tn);let s=au(r,t,Y);return s[Y[t]]=a,s}function Ei(e,t=5){return au(e,t,Y)}function om(e){return!!xo(e,xl)}function Ht(e,t=9){for(;t>0&&!e[Y[t]];t--);return t}function ko(e,t){return Le(e.epochNanoseconds,t.epochNanoseconds)}function im(e,t,n,r){let o=e(ht(r).relativeTo),a=Math.max(Ht(t),Ht(n));if(Gc(Y,t,n))return 0;if(fi(a,o&&oo(o)))return Le(Vt(t),Vt(n));if(o||S("Missing relativeTo"),oo(o))return Le(lr(o,t).epochNanoseconds,lr(o,n).epochNanoseconds);let s=Rc(o,t),u=Rc(o,n);return Le(ls({...t,days:s}),ls({...n,days:u}))}function du(e,t){return Yn(e,t)||Ri(e,t)}function Yn(e,t){return Lt(nt(e),nt(t))}function Ri(e,t){return Lt(Ye(e),Ye(t))}function am(e,t){return!ko(e,t)}function sm(e,t){return!ko(e,t)&&e.timeZone.m===t.timeZone.m&&e.calendar===t.calendar}function um(e,t){return!du(e,t)&&e.calendar===t.calendar}function dm(e,t){return!Yn(e,t)&&e.calendar===t.calendar}function cm(e,t){return!Yn(e,t)&&e.calendar===t.calendar}function lm(e,t){return!Yn(e,t)&&e.calendar===t.calendar}function mm(e,t){return!Ri(e,t)}function Po(e){return e===0?Tg:e?e.k:void 0}function $e(e,t,n=t){return Po(e)?n:t}function fm(e,t){let n=t||void 0,r=Po(t),{era:o,eraYear:a,year:s}=e;if(s!==void 0&&(s=he(s,"year")),a!==void 0&&(a=he(a,"eraYear")),o!==void 0||a!==void 0){o!==void 0&&a!==void 0||V("Mismatching era/eraYear"),r||S("Forbidden era/eraYear");let u=Xc(o),d=r[u];d===void 0&&S((l=>`Invalid era: ${l}`)(o));let c=n?.$?n.$(a,u,d):Iy(a,d);s!==void 0&&s!==c&&S("Mismatching year/eraYear"),s=c}else s===void 0&&V(hs(r));return s}function pi(e,t,n,r,o){let{month:a,monthCode:s}=e;if(s!==void 0){let u=((d,c,l,p,f=tl(c))=>{let m=d?d.q(l):void 0,[h,g]=f,y=as(h,g,m);if(g){let b=d?d.l:void 0;b===void 0&&S(An),b>0?(y>b&&S(An),m!==y&&(p===1&&S(An),y=as(h,0,m))):(y!==-b&&S(An),m===void 0&&p===1&&S(An))}return y})(t,s,n,o,r);a!==void 0&&a!==u&&S("Mismatching month/monthCode"),a=u,o=1}else a===void 0&&V("Missing month/monthCode");return yt("month",a,1,As(t,n),o)}function ms(e,t,n,r,o){return is(e,"day",1,Os(t,n,r),o)}function Iy(e,t){return(t+e)*(Math.sign(t)||1)||0}function _r(e,t){return _i(Dt(Oe,{...xt,...e}),t)}var Dy=/^([+-])([01]\d|2[0-3])(?:(:?)([0-5]\d)(?:\3([0-5]\d)(?:[.,](\d{1,9}))?)?)?$/;function cu(e){let t=pm(e);return t===void 0&&S(ys(e)),t}function pm(e,t){let n=Dy.exec(e);if(n)return t&&n[5]&&S(ys(e)),(r=>r&&r!=="+"?-1:1)(n[1])*(parseInt(n[2])*mo+tt(n[4])*lo+tt(n[5])*En+eo(n[6]||""))}var at={era:Di,month:Xr,monthCode(e,t){return Fe(Zs(e),t)},day:Xr},lu=so(Oe,he),hm=so(Y,_o),mu=Object.assign({},at,lu),fu={offset(e){return cu(Fe(Zs(e)))},...mu};function ae(e,t,n,r,o=!r){let a={},s=0;for(let u of t){let d=e[u];if(d!==void 0){s=1;let c=n[u];c&&(d=c(d,u)),a[u]=d}else r&&r.includes(u)&&V(io(u))}return o&&!s&&V("No valid fields: "+t.join()),a}function N(e){return e===void 0?0:Nl(Cn(e))}function $n(e,t=0){e=ht(e);let n=Cl(e),r=ny(e,t);return[Nl(e),r,n]}function gm(e){return Cl(ht(e))}function st(e,t,n){let r=Po(t);e.year!==void 0||e.era!==void 0&&e.eraYear!==void 0||V(hs(r)),e.monthCode===void 0&&e.month===void 0&&V("Missing month/monthCode"),n||e.day!==void 0||V(io("day"));let o=ym(e);return[fm(e,t),o]}function Li(e,t){let n=t===We,r=Po(t);e.day===void 0&&V(io("day")),n||e.month===void 0||e.year!==void 0||e.era!==void 0&&e.eraYear!==void 0||V(hs(r));let o=ym(e);return[e.eraYear!==void 0||e.year!==void 0?fm(e,t):void 0,o]}function No(e,t=xt,n){let r=ie(e,t);return Vn(r),kt(r,n)}function Yt(e,t,n,r,o){let a=pi(e,t,n,r,o);return K(qe(Un(t,n,a,ms(e,t,n,a,o))),t)}function Bi(e,t,n,r,o){return xy(t,n,pi(e,t,n,r,o))}function Ui(e,t,n,r,o){let a=t===We,s=n,u,d,c;if(s===void 0&&a&&(s=1972),s!==void 0){a||qe(Un(t,s,1,1));let l=pi(e,t,s,r,o);u=ms(e,t,s,l,o),[d,c]=Fn(t,s,l)}else{e.monthCode===void 0&&V("Missing month/monthCode"),[d,c]=r;let l=t?t.te:1972;if(l!==void 0)u=ms(e,t,l,pi(e,t,l,r,o),o);else{let p=o===0&&t?t.fe?.(d,c,e.day):void 0;u=p!==void 0?p:e.day}}return ky(t,d,c,u,e.day,o)}function xy(e,t,n){return K(no(Un(e,t,n,1)),e)}function ky(e,t,n,r,o,a){let s=n;s&&((e&&e.R?.[t])??1/0)<o&&(a===1&&S(An),s=0,r=bs(o,1,(e&&e.O)??1/0));let u=e?e.u(t,!!s,r):ds(t,!!s);for(;!u&&a===0&&r>1;)r--,u=e?e.u(t,!!s,r):ds(t,!!s);u||S("Cannot guess year");let{year:d,month:c}=u;return K(qe(Un(e,d,c,r)),e)}function ym(e){if(e.monthCode!==void 0)return tl(e.monthCode)}var Nt=Intl.DateTimeFormat;function Py(e,t){t<-864e13&&S(tn);let n=e.formatToParts(t),r={};for(let o of n)r[o.type]=o.value;return r}var Ny={El_Aaiun:16,Tucuman:12,Tirane:11,Riga:10,Simferopol:9,Vienna:9,Tunis:8,Boa_Vista:6,Fortaleza:6,Maceio:6,Noronha:6,Recife:6,Gaza:6,Hebron:6,DeNoronha:6},di=-4e9;function bm(e,t=4){let n=Hs(e),r=yr(e,4),o=gr(e);return[r,...hu(ur(Ut,o,0,t),n)]}function pu(e){return Ys(ht(e))}function vm(e,t){return bm(ht(e),t)}function hu(e,t){return e!=null?[vt[e],e<4?9-3*e:-1]:[t===void 0?1:10**(9-t),t]}function gu(e,t,n){let[r,o,a,s]=(d=>{let c=Hs(d=ht(d)),l=yr(d,4),p=gr(d);return[d.timeZone,l,...hu(ur(Ut,p,0,4),c)]})(n),u=r!==void 0;return((d,c,l,p,f,m)=>{l=Ci(l,BigInt(f),p);let h=c.B(l);return Tu(bo(l+BigInt(h)),m)+(d?Co(mi(h)):"Z")})(u,Ue(u?e(r):"UTC"),t.epochNanoseconds,o,a,s)}function yu(e,t){let n=(r=>{r=ht(r);let o=Ys(r),a=Hs(r),s=oy(r),u=yr(r,4),d=gr(r);return[o,ry(r),s,u,...hu(ur(Ut,d,0,4),a)]})(t);return((r,o,a,s,u,d,c,l,p,f)=>{s=Ci(s,BigInt(p),l);let m=a.B(s);return Tu(bo(s+BigInt(m)),f)+Co(mi(m),c)+Ay(o,d)+Iu(r,u)})(e.calendar,e.timeZone.id,e.timeZone,e.epochNanoseconds,...n)}function bu(e,t){let n=(r=>(r=ht(r),[Ys(r),...bm(r)]))(t);return((r,o,a,s,u,d)=>Tu(Bl(o,u,s),d)+Iu(r,a))(e.calendar,e,...n)}function vu(e,t){return n=e.calendar,r=e,o=pu(t),hi(r)+Iu(n,o);var n,r,o}function _u(e,t){return _m(e.calendar,wm,e,pu(t))}function wu(e,t){return _m(e.calendar,My,e,pu(t))}function _m(e,t,n,r){let o=r>1||r===0&&e!==We;return r===1?e===We?t(n):hi(n):o?hi(n)+Tm(bt(e),r===2):t(n)}function Su(e,t){return((n,r,o,a)=>Sm(Ks(n,o,r)[0],a))(e,...vm(t))}function Zi(e,t){let[n,r,o]=vm(t,3);return r>1&&((e={...e,...dy(e,r,n)}).sign=xo(e),sn(e)),Cy(e,o)}function Cy(e,t){let{sign:n}=e,r=n===-1?it(e):e,{hours:o,minutes:a}=r,s=rm(r),u=Number(s/On),d=Number(s%On);nm(u);let c=Du(d,t),l=t>=0||!n||c;return(n<0?"-":"")+"P"+Lc({Y:Mn(r.years),M:Mn(r.months),W:Mn(r.weeks),D:Mn(r.days)})+(o||a||u||l?"T"+Lc({H:Mn(o),M:Mn(a),S:Mn(u,l)+c}):"")}function Lc(e){let t=[];for(let n in e){let r=e[n];r&&t.push(r,n)}return t.join("")}function Mn(e,t){if(!e&&!t)return"";let n=Object.create(null);return n.useGrouping=0,e.toLocaleString("fullwide",n)}function Tu(e,t){return hi(e)+"T"+Sm(e,t)}function hi(e){return wm(e)+"-"+gt(e.day)}function wm(e){let{year:t}=e;return(t<0||t>9999?Im(t)+li(6,Math.abs(t)):li(4,t))+"-"+gt(e.month)}function My(e){return gt(e.month)+"-"+gt(e.day)}function Sm(e,t){let n=[gt(e.hour),gt(e.minute)];return t!==-1&&n.push(gt(e.second)+((r,o,a,s)=>Du(r*co+o*uo+a,s))(e.millisecond,e.microsecond,e.nanosecond,t)),n.join(":")}function Co(e,t=0){if(t===1)return"";let[n,r]=Bt(Math.abs(e),mo),[o,a]=Bt(r,lo),[s,u]=Bt(a,En);return Im(e)+gt(n)+":"+gt(o)+(s||u?":"+gt(s)+Du(u):"")}function Ay(e,t){return t!==1?"["+(t===2?"!":"")+e+"]":""}function Iu(e,t){return t>1||t===0&&e!==We?Tm(bt(e),t===2):""}function Tm(e,t){return"["+(t?"!":"")+"u-ca="+e+"]"}var Oy=/0+$/;function Du(e,t){let n=li(9,e);return n=t===void 0?n.replace(Oy,""):n.slice(0,t),n?"."+n:""}function Im(e){return e<0?"-":"+"}var Fy=/^(AC|AE|AG|AR|AS|BE|BS|CA|CN|CS|CT|EA|EC|IE|IS|JS|MI|NE|NS|PL|PN|PR|PS|SS|VS)T$/,$y=/[^\w\/:+-]+/;function Dm(e){return Vi(Fe(e))}function Vi(e){return xm(e).id}var xm=sr(e=>{let t=e.toUpperCase(),n=(o=>{let a=pm(o,1);if(a!==void 0)return{id:Co(a),X:a,m:a}})(t);if(n)return{kind:"fixed",...n};let r=t==="UTC"?"UTC":(o=>($y.test(o)&&S(gs(o)),Fy.test(o)&&S("Forbidden ICU TimeZone"),o.toLowerCase().split("/").map((a,s)=>(a.length<=3||/\d/.test(a))&&!/etc|yap/.test(a)?a.toUpperCase():a.replace(/baja|dumont|[a-z]+/g,(u,d)=>u.length<=2&&!s||u==="in"||u==="chat"?u.toUpperCase():u.length>2||!d?Ac(u).replace(/island|noronha|murdo|rivadavia|urville/,Ac):u)).join("/")))(e);return Ey(r)}),Ey=sr(e=>{if(e==="UTC")return{kind:"utc",id:e,m:e};let t=(n=>new Nt("en-u-hc-h23",{calendar:"iso8601",timeZone:n,era:"short",year:"numeric",month:"numeric",day:"numeric",hour:"numeric",minute:"numeric",second:"numeric"}))(e);return{kind:"named",id:e,format:t,m:t.resolvedOptions().timeZone}});function Ue(e){let t=xm(e);return Ry(t.id,t)}var Ry=sr((e,t)=>t.kind==="named"?new ps(e,t.m,t.format):new fs(e,t.m,t.kind==="fixed"?t.X:0)),fs=class{constructor(t,n,r){this.id=t,this.m=n,this.X=r}B(){return this.X}N(t){return[Gs(t,this.X)]}C(){}},ps=class{constructor(t,n,r){this.id=t,this.m=n,this.oe=((o,a)=>{let s=sr(o),u=sr(Ly),d=86400*a;function c(f){let[m,h]=Bc(f,d),g=ci(m),y=ci(h),b=s(g),v=s(y);return b===v?b:p(u(g,y),b,v,f)}function l(f,m,h,g=f){let[y,b]=Bc(f,d),v=d*m,w=()=>m<0?b>h:y<h;for(;w();){let I=ci(y),J=ci(b),be=s(I),Ke=s(J);if(be!==Ke){let Q=u(I,J);p(Q,be,Ke);let j=Q[0];if((Lt(j,g)||1)===m)return j}y+=v,b+=v}}function p(f,m,h,g){let y,b;for(;(g===void 0||(y=g<f[0]?m:g>=f[1]?h:void 0)===void 0)&&(b=f[1]-f[0]);){let v=f[0]+Math.floor(b/2);o(v)===h?f[1]=v:f[0]=v+1}return y}return{Ae(f){let m=c(f-86400),h=c(f+86400),g=f-m,y=f-h;if(m===h)return[g];let b=c(g);return b===c(y)?[f-b]:m>h?[g,y]:[]},ze:c,C(f,m){if(!(m>0&&f>=864e10))return m<0?f<=di?void 0:f>4e9?l(f,-1,f-94867200)??l(4e9,-1,di):l(f,-1,di):l(Math.max(f,di)-1,1,Math.max(f,Math.floor(Date.now()/1e3))+94867200,f)}}})((o=>a=>{let s=Py(o,1e3*a);return 86400*to((u=>{let d=u.relatedYear;if(d!==void 0)return parseInt(d);let c=parseInt(u.year);return u.era!==void 0&&Xc(u.era)==="bce"?1-c:c})(s),parseInt(s.month),parseInt(s.day))+3600*parseInt(s.hour)+60*parseInt(s.minute)+parseInt(s.second)-a})(r),(o=>{let a=o.split("/").pop();return Ny[a]||19})(t))}B(t){return this.oe.ze((n=>Oc(n)[0])(t))*En}N(t){let n=86400*nt(t)+Cs(t),r=ml(t);return this.oe.Ae(n).map(o=>wt(BigInt(o)*On+BigInt(r)))}C(t,n){let[r,o]=Oc(t),a=this.oe.C(r+(n>0||o?1:0),n);if(a!==void 0)return BigInt(a)*On}};function Ly(e,t){return[e,t]}function Bc(e,t){let n=Math.floor(e/t)*t;return[n,n+t]}function ci(e){return bs(e,-1e10,864e10)}function km(e,t,n){let r=ae(n,$e(t,cl,ll),fu,[],0),o=r.timeZone!==void 0,[a,s]=st(r,t),u=Yt(r,t,a,s,0);if(o){let d=_r(r),c=Ue(e(r.timeZone));return{epochNanoseconds:To(c,ie(u,d),r.offset),timeZone:c,calendar:t}}return u}function Pm(e,t,n,r){let o=ae(n,$e(t,cl,ll),fu,ks,0),a=e(o.timeZone),[s,u]=st(o,t),[d,c,l]=$n(r),p=Yt(o,t,s,u,d),f=_r(o,d),m=Ue(a);return ot(To(m,ie(p,f),o.offset,c,l),m,t)}function Nm(e,t,n){let r=ae(t,$e(e,ul,dl),mu,[],0),[o,a]=st(r,e),s=N(n);return No(Yt(r,e,o,a,s),_r(r,s),e)}function Cm(e,t,n,r=[]){let o=ae(t,$e(e,Ln,Bn),at,r),[a,s]=st(o,e);return Yt(o,e,a,s,N(n))}function Mm(e,t,n,r){let o=ae(t,$e(e,po,il),at,r),[a,s]=st(o,e,1);return Bi(o,e,a,s,N(n))}function Am(e,t,n,r){let o=ae(n,$e(e,Ln,Bn),at,Rn,0);t&&o.month!==void 0&&o.monthCode===void 0&&o.year===void 0&&(o.year=1972);let[a,s]=Li(o,e);return Ui(o,e,a,s,N(r))}function Om(e,t){return _r(ae(e,us,lu,[],1),N(t))}function Fm(e){let t=ae(e,Dl,hm);return _t(sn({...Se,...t}))}function Wt(e){S(ys(e))}function $m(e){let t=un(e=Fe(Zs(e))),n;return t||Wt(e),t.I?n=0:t.offset?n=cu(t.offset):Wt(e),rt(Gs(t,n))}function Em(e,t){let n=un(Fe(e));return n&&n.timeZoneId?qm(n,t,void 0):xu(Mo(e),t)}function Rm(e,t,n){let r=un(Fe(e));return r&&r.timeZoneId||Wt(e),qm(r,t,n)}function Lm(e,t){let n=Mo(e);return Vn(n),{...ie(n,n),calendar:t(n.calendarId)}}function Bm(e,t){return xu(Mo(e),t)}function Um(e,t){let n=ku(Fe(e))||Mo(e),r=t(n.calendarId);return K(no(ro(r,no(n))),r)}function Zm(e,t){let n=Pu(Fe(e))||Mo(e);if(n.calendarId==="iso8601")return K({...n,year:1972},t("iso8601"));let{calendar:r}=xu(n,t),{year:o,month:a,day:s}=z(r,n),[u,d]=Fn(r,o,a),c=r?r.u(u,d,s):ds(u,d);return c||S("Cannot guess year"),K(qe(Un(r,c.year,c.month,s)),r)}function Vm(e){let t=un(e=Fe(e))||jm(e);return(!t||!t.se||t.I||ku(e)||Pu(e))&&Wt(e),Hn(t)}function Hm(e){let t=Wy.exec(Fe(e));t&&!Yy.test(e)||Wt(e);let n=au(3600*eo(t[7]||"")+60*eo(t[9]||"")+eo(t[11]||""),4,Y),r={...n,years:tt(t[2]),months:tt(t[3]),weeks:tt(t[4]),days:tt(t[5]),hours:tt(t[6]),minutes:tt(t[8])+n.minutes,seconds:tt(t[10])+n.seconds};return _t(sn(t[1]==="-"?it(r):r))}function Wm(e){let t=un(e)||ku(e)||Pu(e)||jm(e);return t?t.calendarId:e}function Ym(e){let t=un(e);return t&&(t.timeZoneId||t.I&&"UTC"||t.offset)||e}function Mo(e){let t=un(Fe(e));return t&&!t.I||Wt(e),t}function qm(e,t,n){let r=Ue(Vi(e.timeZoneId)),o;if(e.se){let s=e.offset?cu(e.offset):void 0,[,u,d]=$n(n);o=To(r,e,s,u,d,!(r.X||e.offset===void 0||(a=e.offset,a.length>6)),e.I)}else $n(n),o=cr(r,e);var a;return wt(o),ot(o,r,t(e.calendarId))}function xu(e,t){return K(qe(e),t(e.calendarId))}function Uc(e,t=""){return`([01]\\d|2[0-3])(?:(:?)([0-5]\\d)(?:\\${e}([0-5]\\d${t})(?:[.,](\\d{1,9}))?)?)?`}var By="((?!-0{6})[+-]\\d{6}|\\d{4})(-?)(0[1-9]|1[0-2])\\2(0[1-9]|[12]\\d|3[01])(?:[Tt ]"+Uc(6,"|60")+"(?:([Zz])|(([+-])"+Uc(14)+"))?)?",Uy=ws("((?!-0{6})[+-]\\d{6}|\\d{4})-?(0[1-9]|1[0-2])(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),Zy=ws("(?:--)?(0[1-9]|1[0-2])-?(0[1-9]|[12]\\d|3[01])(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),Vy=ws(By+"(?:\\[!?([+-](?:[01]\\d|2[0-3])(?::?[0-5]\\d)?|[a-zA-Z._][\\w.+-]*(?:/[a-zA-Z._][\\w.+-]*)*)\\])?((?:\\[!?[a-z_][a-z\\d_-]*=[a-zA-Z\\d]+(?:-[a-zA-Z\\d]+)*\\])*)"),Hy=/\[(!?)([^=]+)=([^\]]+)/g,Wy=/^([+-])?P(\d+Y)?(\d+M)?(\d+W)?(\d+D)?(?:T(?:(\d+)(?:[.,](\d{1,9}))?H)?(?:(\d+)(?:[.,](\d{1,9}))?M)?(?:(\d+)(?:[.,](\d{1,9}))?S)?)?$/i,Yy=/[PT]$|[.,]\d+[HMS]./i;function un(e){let t=Vy.exec(e);if(!t)return;let n=(r=>({year:parseInt(r[1]),month:parseInt(r[3]),day:parseInt(r[4]),...Ms(eo(r[9]||""))[0],hour:tt(r[5]),minute:tt(r[7]),second:Math.min(tt(r[8]),59),...Nu(r[18],r[19]),se:!!r[5],I:!!r[10],offset:r[11]}))(t);return hr(n)}function ku(e){let t=Uy.exec(e);return t?Qm((n=>({year:parseInt(n[1]),month:parseInt(n[2]),day:1,...Nu(n[3],n[4])}))(t)):void 0}function Pu(e){let t=Zy.exec(e);if(t){let r=(o=>({year:1972,month:parseInt(o[1]),day:parseInt(o[2]),...Nu(o[3],o[4])}))(t);if(Gc(xs,n=r,wl(n)))return Qm(r)}var n}function Qm(e){return e.calendarId!=="iso8601"&&Wt(e.calendarId),e}function jm(e){let t=un(e.replace(/^t?/i,"0000-01-01T"));return t&&!t.I?t:void 0}function Nu(e,t){let n,r=[];return t.replace(Hy,(o,a,s,u)=>(s==="u-ca"?(r.push(u.toLowerCase()),n||(n=a)):a&&Wt(o),"")),r.length>1&&n&&Wt(t),{timeZoneId:e,calendarId:r[0]||"iso8601"}}function wr(e,t,n){let r=Object.assign(Object.create(null),t);return os(r,n,ol),Po(e)&&(os(r,n,Pg),e&&e.je&&os(r,n,Ng,pr)),r}function os(e,t,n,r){let o=0,a=[];for(let s of n)t[s]!==void 0?o=1:a.push(s);if(Object.assign(e,t),o)for(let s of r||a)delete e[s]}function Gm(e,t,n){let r=$e(e,Mg,Ag),o=ge(t),{year:a,month:s,day:u}=z(e,o),d={year:a,monthCode:Ao(e,a,s),day:u,hour:o.hour,minute:o.minute,second:o.second,millisecond:o.millisecond,microsecond:o.microsecond,nanosecond:o.nanosecond,offset:o.offsetNanoseconds},c=ae(n,r,fu),l=wr(e,d,c);return[{...d,...c},l]}function zm(e,t,n){let r=$e(e,ul,dl),{year:o,month:a,day:s}=z(e,t),u={year:o,monthCode:Ao(e,o,a),day:s,hour:t.hour,minute:t.minute,second:t.second,millisecond:t.millisecond,microsecond:t.microsecond,nanosecond:t.nanosecond},d=ae(n,r,mu),c=wr(e,u,d);return[{...u,...d},c]}function Jm(e,t,n){let r=$e(e,Ln,Bn),{year:o,month:a,day:s}=z(e,t);return wr(e,{year:o,monthCode:Ao(e,o,a),day:s},ae(n,r,at))}function Km(e,t,n){let r=$e(e,po,il),{year:o,month:a}=z(e,t);return wr(e,{year:o,monthCode:Ao(e,o,a)},ae(n,r,at))}function Xm(e,t,n){let r=$e(e,Ln,Bn),{year:o,month:a,day:s}=z(e,t);return wr(e,{monthCode:Ao(e,o,a),day:s},ae(n,r,at))}function ef(e,t,n,r,o,a,s,u){let{calendar:d,timeZone:c}=e;return ot(To(c,ie(Yt(n,d,r,o,a),_i(t,a)),t.offset,s,u),c,d)}function tf(e,t,n,r,o,a){return No(Yt(t,n,r,o,a),_i(e,a),n)}function nf(e,t){return{...Dt(us,e),...ae(t,us,lu)}}function rf(e,t){return _t((n=e,r=t,sn({...n,...ae(r,Dl,hm)})));var n,r}function Ao(e,t,n){let[r,o]=Fn(e,t,n);return nl(r,o)}function of(e,t,n){let[r,o]=((p,f)=>{let m=f((p=ki(p,"unit")).relativeTo),h=ty(p);return h=kl("unit",h),[h,m]})(n,e),a=Ht(t),s=Math.max(r,a),u=o&&oo(o);if(!o&&fi(s,u))return Zc(t,r);if(o||S("Missing relativeTo"),!t.sign&&(!u||r<6))return 0;let[d,c,l]=Xl(o,t,Math.max(r,3));return fi(r,u)?Zc(d,r):((p,f,m,h)=>{let g=Y[m],y=Bs(m,p);return sy(p[g],xo(p)||1,f,b=>(y[g]=b,ru(h,y)))})(d,c,r,l)}function Zc(e,t){return rl(Vt(e),BigInt(vt[t]))}function af(e,t,n){return ot(e.epochNanoseconds,t,n)}function sf(e){return rt(e.epochNanoseconds)}function Cu(e){return kt(ge(e),e.calendar)}function Mu(e){return K(ge(e),e.calendar)}function Au(e){return Hn(ge(e))}function uf(e,t,n){return ot(wt(Wn(t,e,n)),t,e.calendar)}function df(e,t,n){let r;return r=n?Wn(t,ie(e,n)):cr(t,ie(e,xt)),ot(r,t,e.calendar)}function cf(e,t,n){return pf(e,Dt($e(e,ho,al),t),ae(Cn(n),Rn,at,[]))}function lf(e,t,n){let r=$e(e,bi,Cg);return pf(e,Dt(sl,t),ae(Cn(n),r,at,[]))}function mf(e,t){let n=ae(t,sl,at),[r,o]=Li(n,e);return Ui(n,e,r,o,0)}function ff(e,t){let n=ae(t,$e(e,ho,al),at),[r,o]=st(n,e,1);return Bi(n,e,r,o,0)}function pf(e,t,n){let r=$e(e,Og,Fg),o=wr(e,t,n);o=ae(o,r,at,[]);let[a,s]=st(o,e);return Yt(o,e,a,s,0)}function hf(e){return rt(wt(BigInt(_o(e))*fr))}function gf(e){return rt(wt(xi(e)))}function Sr(e){return e.timeZone="UTC",["full","long"].includes(e.timeStyle)&&(e.timeStyle="medium"),e}function yf(e,t){return e.timeZone!==void 0&&V("Cannot specify TimeZone"),e.timeZone=t,e}function Tr(e,t,n){(n||t.calendar!==We)&&Vl(bt(t.calendar),e.resolvedOptions().calendar)}function qn(e,t,n,r,o){let a=new Set(e),s=new Set(t),u=new Set(n);return(d,c)=>{let l,p,f={},m={},h={},g=0,y=0;for(let j of Object.keys(d)){let fe=d[j];fe===void 0||u.has(j)||(a.has(j)?j==="dateStyle"?l=fe:j==="timeStyle"?p=fe:f[j]=fe:j==="era"?m[j]=fe:s.has(j)?j==="dateStyle"||j==="timeStyle"?y=1:g=1:h[j]=fe)}let b=l!==void 0,v=p!==void 0,w=b||v,I=Object.keys(f).length>0,J=g||y,be=I||b||v,Ke=Object.keys(m).length>0;(!c&&J||c&&J&&!be||w&&(I||Ke||g))&&V("Invalid formatting options");let Q={};return w||be||Object.assign(Q,r),Object.assign(Q,f,m,h),b&&(o?Object.assign(Q,o[l]):Q.dateStyle=l),v&&(Q.timeStyle=p),Q}}var bf={year:"numeric",month:"numeric",day:"numeric"},vf={hour:"numeric",minute:"numeric",second:"numeric"},Ou=Object.assign({},bf,vf),Fu=["weekday","year","month","day","dateStyle"],Oo=["dayPeriod","hour","minute","second","fractionalSecondDigits","timeStyle"],$u=Fu.concat(Oo),qy=["weekday","day"].concat(Oo),Qy=["weekday","year"].concat(Oo),_f=qn($u,[],[],Ou),wf=qn($u,[],[],{...Ou,timeZoneName:"short"}),Sf=qn($u,[],["timeZoneName"],Ou),Tf=qn(Fu,Oo,["timeZoneName"],bf),If=qn(Oo,Fu,["timeZoneName","era"],vf),Df=qn(["year","month","dateStyle"],qy,["timeZoneName"],{year:"numeric",month:"numeric"},{full:{year:"numeric",month:"long"},long:{year:"numeric",month:"long"},medium:{year:"numeric",month:"short"},short:{year:"2-digit",month:"numeric"}}),xf=qn(["month","day","dateStyle"],Qy,["timeZoneName","era"],{month:"numeric",day:"numeric"},{full:{month:"long",day:"numeric"},long:{month:"long",day:"numeric"},medium:{month:"short",day:"numeric"},short:{month:"numeric",day:"numeric"}});function kf(e,t){let{timeZone:n}=e,r=ie(ge(e),t||xt);return ot(t?Wn(n,r):cr(n,r),n,e.calendar)}function Pf(e){let t=ki(e,"direction"),n=iy(t,0);return n||S(ar("direction",n)),n}function Hi(e){let t=Wi(),n=e.B(t);return bo(t+BigInt(n))}function Wi(){return BigInt(Date.now())*fr}function Ir(){return new Nt().resolvedOptions().timeZone||"UTC"}var Eu="PlainYearMonth",Ru="PlainMonthDay",Lu="PlainDate",Bu="PlainDateTime",Uu="PlainTime",Zu="ZonedDateTime",Vu="Instant",Hu="Duration";function qt(e,t,n,...r){return Object.defineProperties(t,jc(e)),Object.defineProperties(t.prototype,ao("Temporal."+e)),Object.defineProperties(t.prototype,rn(o=>({get(){return o(n(this))},configurable:1}),Object.assign({},...r))),t}var Qt=_s.name!=="noop"||globalThis.process?_s:e=>{Object.defineProperty(e,"_str_",{value:e.toJSON()})};function jt(){V(Yc)}function Gt(){V(Wc)}var Nf={era(e){return vo(e.calendar,e).era},eraYear(e){return vo(e.calendar,e).eraYear},year(e){return z(e.calendar,e).year},month(e){return z(e.calendar,e).month},monthCode(e){return Ti(e.calendar,e)}},Yi={era(e){return vo(e.calendar,e).era},eraYear(e){return vo(e.calendar,e).eraYear},year(e){return z(e.calendar,e).year},month(e){return z(e.calendar,e).month},monthCode(e){return Ti(e.calendar,e)},day(e){return z(e.calendar,e).day}},Cf={monthCode(e){return Ti(e.calendar,e)},day(e){return z(e.calendar,e).day}},Mf={daysInMonth(e){return Es(e.calendar,e)},daysInYear(e){return Rs(e.calendar,e)},monthsInYear(e){return $s(e.calendar,e)},inLeapYear(e){return Fs(e.calendar,e)}},qi={dayOfWeek(e){return Si(e)},dayOfYear(e){return Sl(e.calendar,e)},weekOfYear(e){return Tl(e.calendar,e)},yearOfWeek(e){return Il(e.calendar,e)},daysInWeek(){return 7},daysInMonth(e){return Es(e.calendar,e)},daysInYear(e){return Rs(e.calendar,e)},monthsInYear(e){return $s(e.calendar,e)},inLeapYear(e){return Fs(e.calendar,e)}};function Wu(e,t,n,r){let[o,a,s,u]=Zn(e,r,3,5);return Dr(e,Do(t.epochNanoseconds,n.epochNanoseconds,o,a,s,u))}function Yu(e,t,n,r){let o=Io(t.calendar,n.calendar),[a,s,u,d]=Zn(e,r,5);return Dr(e,Yl(o,t,n,a,s,u,d))}function qu(e,t,n,r){let o=Io(t.calendar,n.calendar),[a,s,u,d]=Zn(e,r,6);return Dr(e,ql(o,t,n,a,s,u,d))}function Qu(e,t,n,r){let o=Io(t.calendar,n.calendar),[a,s,u,d]=Zn(e,r,6,9,6);return Dr(e,jl(o,t,n,a,s,u,d))}function ju(e,t,n,r){let o=Io(t.calendar,n.calendar),[a,s,u,d]=Zn(e,r,9,9,8);return Dr(e,Ql(o,t,n,a,s,u,d))}function Gu(e,t,n,r){let[o,a,s,u]=Zn(e,r,5,5);return Dr(e,Gl(t,n,o,a,s,u))}function Dr(e,t){return _t(e?it(t):t)}function Af(e,t,n){let{calendar:r}=e,o=Jm(r,e,t),[a,s]=st(o,r),u=N(n);return Yt(o,r,a,s,u)}function Of(e,t,n){let{calendar:r}=e,[o,a]=zm(r,e,t),[s,u]=st(a,r),d=N(n);return tf(o,a,r,s,u,d)}function Ff(e,t,n){let{calendar:r}=e,o=Km(r,e,t),[a,s]=st(o,r,1),u=N(n);return Bi(o,r,a,s,u)}function $f(e,t,n){let{calendar:r}=e,o=Xm(r,e,t),[a,s]=Li(o,r),u=N(n);return Ui(o,r,a,s,u)}function Ef(e,t,n){let r=nf(e,t),o=N(n);return _r(r,o)}function Rf(e,t,n){let{calendar:r}=e,[o,a]=Gm(r,e,t),[s,u]=st(a,r),[d,c,l]=$n(n,2);return ef(e,o,a,s,u,d,c,l)}function mn(e){let t=Fe(e).toLowerCase();return t===Is?We:t===Kc?el:void S(Qc(e,"temporal-polyfill/full"))}function $o(e=Is){return mn(e)}var Bf=new WeakMap,Uf=qt(Zu,class{constructor(e,t,n=void 0){let r=wt(xi(e)),o=Ue(Dm(t)),a=$o(n);Zf(this,ot(r,o,a))}static from(e,t=void 0){return Ze(xr(e,t))}static compare(e,t){return ko(xr(e),xr(t))}get calendarId(){return bt(B(this).calendar)}get timeZoneId(){return B(this).timeZone.id}get epochMilliseconds(){return go(B(this).epochNanoseconds)}get epochNanoseconds(){return B(this).epochNanoseconds}get offset(){return Co(ge(B(this)).offsetNanoseconds)}get offsetNanoseconds(){return ge(B(this)).offsetNanoseconds}get hoursInDay(){return El(B(this))}with(e,t=void 0){return Ze(Rf(B(this),Mr(e),t))}withCalendar(e){return Ze({...B(this),calendar:Gi(e)})}withTimeZone(e){return Ze({...B(this),timeZone:Ue(ct(e))})}withPlainTime(e=void 0){return Ze(kf(B(this),ed(e)))}add(e,t=void 0){let n=B(this);return Ze(lr(n,Ie(e),N(t)))}subtract(e,t=void 0){let n=B(this);return Ze(lr(n,it(Ie(e)),N(t)))}until(e,t=void 0){let n=B(this),r=xr(e);return de(Yu(0,n,r,t))}since(e,t=void 0){let n=B(this),r=xr(e);return de(Yu(1,n,r,t))}round(e){let t=B(this),[n,r,o]=wo(e);return Ze($l(t,n,r,o))}startOfDay(){return Ze(Rl(B(this)))}equals(e){return sm(B(this),xr(e))}toInstant(){return zt(sf(B(this)))}toPlainDateTime(){return Ct(Cu(B(this)))}toPlainDate(){return Mt(Mu(B(this)))}toPlainTime(){return ln(Au(B(this)))}toLocaleString(e=void 0,t={}){let n=B(this),r=new Nt(e,yf(wf(t),Wl(n)));return Tr(r,n),r.format(go(n.epochNanoseconds))}toString(e=void 0){return yu(B(this),e)}toJSON(){return yu(B(this))}getTimeZoneTransition(e){let t=B(this),n=t.timeZone.C(t.epochNanoseconds,Pf(e));return n!==void 0?Ze({...t,epochNanoseconds:n}):null}valueOf(){return Gt()}},jy,Yi,qi,fo);function Ze(e){return Zf(Object.create(Uf.prototype),e)}function B(e){return At(e)||jt()}function jy(e){let t=B(e);return{...ge(t),calendar:t.calendar}}function At(e){return Bf.get(e)}function xr(e,t){if(Be(e)){let n=At(e);if(n)return $n(t),n;let r=Eo(e);return Pm(ct,r,e,t)}return Rm(e,mn,t)}function Zf(e,t){return Bf.set(e,t),Qt(e),e}function ct(e){if(Be(e)){let t=At(e);return t||V(gs(e)),t.timeZone.id}return(t=>Vi(Ym(Fe(t))))(e)}var Vf=new WeakMap,Hf=qt(Vu,class{constructor(e){let t=wt(xi(e));Yf(this,rt(t))}static from(e){return zt(kr(e))}static fromEpochMilliseconds(e){return zt(hf(e))}static fromEpochNanoseconds(e){return zt(gf(e))}static compare(e,t){return ko(kr(e),kr(t))}get epochMilliseconds(){return go(ut(this).epochNanoseconds)}get epochNanoseconds(){return ut(this).epochNanoseconds}add(e){let t=ut(this);return zt(rt(eu(t.epochNanoseconds,Ie(e))))}subtract(e){let t=ut(this);return zt(rt(eu(t.epochNanoseconds,it(Ie(e)))))}until(e,t=void 0){return de(Wu(0,ut(this),kr(e),t))}since(e,t=void 0){return de(Wu(1,ut(this),kr(e),t))}round(e){let t=ut(this),[n,r,o]=wo(e,5,1);return zt(rt(Ci(t.epochNanoseconds,So(n,r),o)))}equals(e){return am(ut(this),kr(e))}toZonedDateTimeISO(e){return Ze(af(ut(this),Ue(ct(e))))}toLocaleString(e=void 0,t={}){let n=ut(this);return new Nt(e,_f(t)).format(go(n.epochNanoseconds))}toString(e=void 0){return gu(ct,ut(this),e)}toJSON(){return gu(ct,ut(this))}valueOf(){return Gt()}});function zt(e){return Yf(Object.create(Hf.prototype),e)}function ut(e){return Ku(e)||jt()}function Ku(e){return Vf.get(e)}function kr(e){if(Be(e)){let t=Ku(e);if(t)return t;let n=At(e);if(n)return rt(n.epochNanoseconds)}return $m(e)}var{toTemporalInstant:Wf}={toTemporalInstant(){let e=Date.prototype.valueOf.call(this);return zt(rt(BigInt(Us(e))*fr))}};function Yf(e,t){return Vf.set(e,t),Qt(e),e}var qf=new WeakMap,Qf=qt(Ru,class{constructor(e,t,n=void 0,r){let o=he(e),a=he(t),s=$o(n),u=he(r??gl),d=qe(hr({year:u,month:o,day:a}));jf(this,K(d,s))}static from(e,t=void 0){return Ju(Lf(e,t))}get calendarId(){return bt(dn(this).calendar)}with(e,t=void 0){return Ju($f(dn(this),Mr(e),t))}equals(e){return lm(dn(this),Lf(e))}toPlainDate(e){let t=dn(this);return Mt(lf(t.calendar,this,e))}toLocaleString(e=void 0,t={}){let n=dn(this),r=new Nt(e,Sr(xf(t)));return Tr(r,n,1),r.format(yo(n))}toString(e=void 0){return wu(dn(this),e)}toJSON(){return wu(dn(this))}valueOf(){return Gt()}},dn,Cf);function Ju(e){return jf(Object.create(Qf.prototype),e)}function dn(e){return Qi(e)||jt()}function Qi(e){return qf.get(e)}function Lf(e,t){if(Be(e)){let r=Qi(e);if(r)return N(t),r;let o=sp(e);return Am(o===void 0?We:o,o===void 0,e,t)}let n=Zm(e,mn);return N(t),n}function jf(e,t){return qf.set(e,t),Qt(e),e}var Gf=new WeakMap,zf=qt(Eu,class{constructor(e,t,n=void 0,r){let o=he(e),a=he(t),s=$o(n),u=he(r??1),d=no(hr({year:o,month:a,day:u}));Jf(this,K(d,s))}static from(e,t=void 0){return Fo(Pr(e,t))}static compare(e,t){return Yn(Pr(e),Pr(t))}get calendarId(){return bt(dt(this).calendar)}with(e,t=void 0){return Fo(Ff(dt(this),Mr(e),t))}add(e,t=void 0){let n=dt(this);return Fo(K(Xs(n.calendar,n,Ie(e),N(t)),n.calendar))}subtract(e,t=void 0){let n=dt(this);return Fo(K(Xs(n.calendar,n,it(Ie(e)),N(t)),n.calendar))}until(e,t=void 0){let n=dt(this),r=Pr(e);return de(ju(0,n,r,t))}since(e,t=void 0){let n=dt(this),r=Pr(e);return de(ju(1,n,r,t))}equals(e){return cm(dt(this),Pr(e))}toPlainDate(e){let t=dt(this);return Mt(cf(t.calendar,this,e))}toLocaleString(e=void 0,t={}){let n=dt(this),r=new Nt(e,Sr(Df(t)));return Tr(r,n,1),r.format(yo(n))}toString(e=void 0){return _u(dt(this),e)}toJSON(){return _u(dt(this))}valueOf(){return Gt()}},dt,Nf,Mf);function Fo(e){return Jf(Object.create(zf.prototype),e)}function dt(e){return ji(e)||jt()}function ji(e){return Gf.get(e)}function Pr(e,t){if(Be(e)){let r=ji(e);if(r)return N(t),r;let o=Eo(e);return Mm(o,e,t)}let n=Um(e,mn);return N(t),n}function Jf(e,t){return Gf.set(e,t),Qt(e),e}function Gy(e){if(!Be(e))return;let t=Ku(e);return t?[Vu,t]:(t=At(e),t?[Zu,t]:(t=Qn(e),t?[Bu,t]:(t=Ar(e),t?[Lu,t]:(t=Xu(e),t?[Uu,t]:(t=ji(e),t?[Eu,t]:(t=Qi(e),t?[Ru,t]:(t=td(e),t?[Hu,t]:void 0)))))))}function Mr(e){return(Gy(e)||e.calendar!==void 0||e.timeZone!==void 0)&&V(Vc),e}var Kf=new WeakMap,Xf=qt(Uu,class{constructor(e=0,t=0,n=0,r=0,o=0,a=0){let s=Ps(rn(he,{hour:e,minute:t,second:n,millisecond:r,microsecond:o,nanosecond:a}));ep(this,Hn(s))}static from(e,t=void 0){return ln(cn(e,t))}static compare(e,t){return Ri(cn(e),cn(t))}with(e,t=void 0){return ln(Ef(St(this),Mr(e),t))}add(e){let t=St(this);return ln(Oi(t,Ie(e))[0])}subtract(e){let t=St(this);return ln(Oi(t,it(Ie(e)))[0])}until(e,t=void 0){return de(Gu(0,St(this),cn(e),t))}since(e,t=void 0){return de(Gu(1,St(this),cn(e),t))}round(e){let t=St(this),[n,r,o]=wo(e,5);return ln(Ll(t,n,r,o)[0])}equals(e){return mm(St(this),cn(e))}toLocaleString(e=void 0,t={}){let n=St(this);return new Nt(e,Sr(If(t))).format(Ns(n))}toString(e=void 0){return Su(St(this),e)}toJSON(){return Su(St(this))}valueOf(){return Gt()}},St,fo);function ln(e){return ep(Object.create(Xf.prototype),e)}function St(e){return Xu(e)||jt()}function Xu(e){return Kf.get(e)}function cn(e,t){if(Be(e)){let r=Xu(e);if(r)return N(t),r;let o=Qn(e);if(o)return N(t),Hn(o);let a=At(e);return a?(N(t),Au(a)):Om(e,t)}let n=Vm(e);return N(t),n}function ed(e){return e===void 0?void 0:cn(e)}function ep(e,t){return Kf.set(e,t),Qt(e),e}var tp=new WeakMap,np=qt(Bu,class{constructor(e,t,n,r=0,o=0,a=0,s=0,u=0,d=0,c=void 0){let l=Vn(_l(rn(he,{year:e,month:t,day:n,hour:r,minute:o,second:a,millisecond:s,microsecond:u,nanosecond:d}))),p=$o(c);rp(this,kt(l,p))}static from(e,t=void 0){return Ct(Nr(e,t))}static compare(e,t){let n=Nr(e),r=Nr(t);return du(n,r)}get calendarId(){return bt(Te(this).calendar)}with(e,t=void 0){return Ct(Of(Te(this),Mr(e),t))}withCalendar(e){let t=Te(this);return Ct(kt(t,Gi(e)))}withPlainTime(e=void 0){let t=Te(this);return Ct(No(t,ed(e),t.calendar))}add(e,t=void 0){let n=Te(this);return Ct(kt(Ai(n.calendar,n,Ie(e),N(t)),n.calendar))}subtract(e,t=void 0){let n=Te(this);return Ct(kt(Ai(n.calendar,n,it(Ie(e)),N(t)),n.calendar))}until(e,t=void 0){let n=Te(this),r=Nr(e);return de(qu(0,n,r,t))}since(e,t=void 0){let n=Te(this),r=Nr(e);return de(qu(1,n,r,t))}round(e){let t=Te(this),[n,r,o]=wo(e);return Ct(kt(Js(t,n,r,o),t.calendar))}equals(e){return um(Te(this),Nr(e))}toZonedDateTime(e,t=void 0){return Ze(uf(Te(this),Ue(ct(e)),gm(t)))}toPlainDate(){let e=Te(this);return Mt(K(e,e.calendar))}toPlainTime(){return ln(Hn(Te(this)))}toLocaleString(e=void 0,t={}){let n=Te(this),r=new Nt(e,Sr(Sf(t)));return Tr(r,n),r.format(pl(n))}toString(e=void 0){return bu(Te(this),e)}toJSON(){return bu(Te(this))}valueOf(){return Gt()}},Te,Yi,qi,fo);function Ct(e){return rp(Object.create(np.prototype),e)}function Te(e){return Qn(e)||jt()}function Qn(e){return tp.get(e)}function Nr(e,t){if(Be(e)){let r=Qn(e);if(r)return N(t),r;let o=Ar(e);if(o)return N(t),kt(ie(o,xt),o.calendar);let a=At(e);if(a)return N(t),Cu(a);let s=Eo(e);return Nm(s,e,t)}let n=Lm(e,mn);return N(t),n}function rp(e,t){return tp.set(e,t),Qt(e),e}var op=new WeakMap,ip=qt(Lu,class{constructor(e,t,n,r=void 0){let o=qe(hr(rn(he,{year:e,month:t,day:n}))),a=$o(r);ap(this,K(o,a))}static from(e,t=void 0){return Mt(Cr(e,t))}static compare(e,t){return Yn(Cr(e),Cr(t))}get calendarId(){return bt(Pe(this).calendar)}with(e,t=void 0){return Mt(Af(Pe(this),Mr(e),t))}withCalendar(e){let t=Pe(this);return Mt(K(t,Gi(e)))}add(e,t=void 0){let n=Pe(this);return Mt(K(Pt(n.calendar,n,Ie(e),N(t)),n.calendar))}subtract(e,t=void 0){let n=Pe(this);return Mt(K(Pt(n.calendar,n,it(Ie(e)),N(t)),n.calendar))}until(e,t=void 0){let n=Pe(this),r=Cr(e);return de(Qu(0,n,r,t))}since(e,t=void 0){let n=Pe(this),r=Cr(e);return de(Qu(1,n,r,t))}equals(e){return dm(Pe(this),Cr(e))}toZonedDateTime(e){let t=Be(e)?{timeZone:e.timeZone,plainTime:e.plainTime}:{timeZone:e},n=Pe(this),r=ct(t.timeZone),o=t.plainTime,a=o!==void 0?cn(o):void 0;return Ze(df(n,Ue(r),a))}toPlainDateTime(e=void 0){let t=Pe(this);return Ct(No(t,ed(e),t.calendar))}toPlainYearMonth(){let e=Pe(this);return Fo(ff(e.calendar,this))}toPlainMonthDay(){let e=Pe(this);return Ju(mf(e.calendar,this))}toLocaleString(e=void 0,t={}){let n=Pe(this),r=new Nt(e,Sr(Tf(t)));return Tr(r,n),r.format(yo(n))}toString(e=void 0){return vu(Pe(this),e)}toJSON(){return vu(Pe(this))}valueOf(){return Gt()}},Pe,Yi,qi);function Mt(e){return ap(Object.create(ip.prototype),e)}function Pe(e){return Ar(e)||jt()}function Ar(e){return op.get(e)}function Cr(e,t){if(Be(e)){let r=Ar(e);if(r)return N(t),r;let o=Qn(e);if(o)return N(t),K(o,o.calendar);let a=At(e);if(a)return N(t),Mu(a);let s=Eo(e);return Cm(s,e,t)}let n=Bm(e,mn);return N(t),n}function ap(e,t){return op.set(e,t),Qt(e),e}function Eo(e){let t=sp(e);return t===void 0?We:t}function sp(e){let{calendar:t}=e;if(t!==void 0)return Gi(t)}function Gi(e){if(Be(e)){let t=Ar(e)||Qn(e)||At(e)||Qi(e)||ji(e);return t||V(qc(e)),t.calendar}return(t=>mn(Wm(Fe(t))))(e)}var up=new WeakMap,dp=qt(Hu,class{constructor(e=0,t=0,n=0,r=0,o=0,a=0,s=0,u=0,d=0,c=0){let l=sn(rn(_o,{years:e,months:t,weeks:n,days:r,hours:o,minutes:a,seconds:s,milliseconds:u,microseconds:d,nanoseconds:c}));cp(this,_t(l))}static from(e){return de(Ie(e))}static compare(e,t,n=void 0){return im(zu,Ie(e),Ie(t),n)}get sign(){return Qe(this).sign}get blank(){return!Qe(this).sign}with(e){return de(rf(Qe(this),e))}negated(){return de(uu(Qe(this)))}abs(){return de(tm(Qe(this)))}add(e){return de(su(0,Qe(this),Ie(e)))}subtract(e){return de(su(1,Qe(this),Ie(e)))}round(e){return de(em(zu,Qe(this),e))}total(e){return of(zu,Qe(this),e)}toLocaleString(e=void 0,t){let n=Qe(this);return Intl.DurationFormat?new Intl.DurationFormat(e,t).format(n):Zi(n,t)}toString(e=void 0){return Zi(Qe(this),e)}toJSON(){return Zi(Qe(this))}valueOf(){return Gt()}},Qe,Ls);function de(e){return cp(Object.create(dp.prototype),e)}function Qe(e){return td(e)||jt()}function td(e){return up.get(e)}function Ie(e){return Be(e)?td(e)||Fm(e):Hm(e)}function zu(e){if(e!==void 0){if(Be(e)){let t=At(e);if(t)return t;let n=Ar(e);if(n)return n;let r=Qn(e);if(r)return K(r,r.calendar);let o=Eo(e);return km(ct,o,e)}return Em(e,mn)}}function cp(e,t){return up.set(e,t),Qt(e),e}var zy=Object.defineProperties({},{...ao("Temporal.Now"),...gi({timeZoneId(){return Ir()},instant(){return zt(rt(Wi()))},zonedDateTimeISO(e=Ir()){let t=Ue(ct(e));return Ze(ot(Wi(),t))},plainDateTimeISO(e=Ir()){let t=Hi(Ue(ct(e)));return Ct(kt(t))},plainDateISO(e=Ir()){let t=Hi(Ue(ct(e)));return Mt(K(t))},plainTimeISO(e=Ir()){let t=Hi(Ue(ct(e)));return ln(Hn(t))}})}),lp=Object.defineProperties({},{...ao("Temporal"),...gi({PlainYearMonth:zf,PlainMonthDay:Qf,PlainDate:ip,PlainTime:Xf,PlainDateTime:np,ZonedDateTime:Uf,Instant:Hf,Duration:dp,Now:zy})});var zi=za||lp;var $_=za?Date.prototype.toTemporalInstant:Wf;var Ro=Intl.DateTimeFormat().resolvedOptions().timeZone;function Ee(e){try{return Intl.DateTimeFormat(void 0,{timeZone:e}),e}catch{return"UTC"}}var Jy={dateStyle:"medium",timeStyle:"short"};function fn(e,t,n=Jy){return new Date(e).toLocaleString(void 0,{...n,timeZone:Ee(t)})}function ce(e,t){return`${fn(e,t)} (${Ee(t)})`}function Ji(e,t){if(!e)return"";let n=zi.Instant.from(e).toZonedDateTimeISO(Ee(t)).toPlainDateTime();return n.toString({smallestUnit:n.second?"second":"minute"})}function Ki(e,t){return zi.PlainDateTime.from(e).toZonedDateTime(Ee(t)).toInstant().toString()}function Xi(e){return`${String(e).padStart(2,"0")}:00`}function je(e,t){return new Date(Date.parse(e)+t).toISOString()}function nd(e,t){return zi.Instant.from(e).toZonedDateTimeISO(Ee(t)).subtract({days:1}).toInstant().toString()}function le(e,t){return e!=null&&Date.parse(e)<=Date.parse(t)}var rd={day:86400,hour:3600,minute:60,second:1};function od(e){let[t,n]=Object.entries(rd).find(([,r])=>e%r===0)??["second",1];return{count:e/n,unit:t,unitSeconds:n}}function Ot(e){let{count:t,unit:n}=od(e);return ue(t,n)}function Lo({label:e,hint:t,children:n}){let r=uc();return i("div",{class:"field",children:[i("label",{for:r,children:e}),n({id:r,"aria-describedby":t&&`${r}-hint`}),t&&i("small",{id:`${r}-hint`,children:t})]})}function X({label:e,hint:t,follows:n,...r}){let o=Z(null);return mt(()=>{o.current&&n!==void 0&&(o.current.value=n)},[n]),i(Lo,{label:e,hint:t,children:a=>i("input",{ref:o,autocomplete:"off",...a,...r})})}function q(e){return i(X,{autocapitalize:"off",spellcheck:!1,...e})}function me({initial:e,...t}){return i(X,{type:"number",step:"any",defaultValue:String(e??""),...t})}function Jt({label:e,zone:t,initial:n,...r}){return i(X,{label:`${e} (${Ee(t)})`,type:"datetime-local",step:1,max:"9999-12-31T00:00",defaultValue:Ji(n,t),...r})}function Or({name:e,initial:t=[],...n}){return i(Lo,{...n,children:r=>i("textarea",{...r,name:e,rows:3,spellcheck:!1,defaultValue:t.join(`
`)})})}function Ft({label:e,...t}){return i("label",{class:"check",children:[i("input",{type:"checkbox",...t})," ",e]})}function jn(e){return e.map(t=>[t,Me(t)])}function ad(e,t){return e.map(([n,r])=>i("option",{value:n,defaultSelected:n===t,children:r},n))}function $t({name:e,options:t,initial:n,...r}){return i(Lo,{...r,children:o=>i("select",{...o,name:e,children:ad(t,n)})})}function ea(e){return i(Lo,{label:e.label,children:t=>i("select",{...t,value:e.value,onChange:n=>e.onPick(n.currentTarget.value),children:ad(e.options)})})}var Ky=Object.entries(rd).map(([e,t])=>[String(t),`${e}s`]);function sd({label:e,hint:t,...n}){return i(Lo,{label:e,hint:t,children:r=>i(Xy,{tie:r,label:e,...n},n.initial)})}function Xy({tie:e,label:t,name:n,initial:r,disabled:o}){let{count:a,unitSeconds:s}=od(r??0),[u,d]=U(s);return i("div",{class:"duration",children:[i("input",{...e,name:n,type:"number",min:0,max:Math.floor(2147483647/u),defaultValue:r==null?"":String(a),disabled:o}),i("select",{name:`${n}Unit`,"aria-label":`Unit of ${t.toLowerCase()}`,disabled:o,onChange:c=>d(Number(c.currentTarget.value)),children:ad(Ky,String(s))})]})}function ta(e){return e.replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu,"")}var pn=class{data;fields;constructor(t){this.data=new FormData(t),this.fields=[...t.querySelectorAll("[name]")].map(n=>({name:n.name,edited:!n.disabled&&eb(n)}))}all(t){return this.data.getAll(t).map(String)}text(t){return this.all(t)[0]||null}choice(t){return this.text(t)}checked(t){return this.data.has(t)}id(t){return ta(this.text(t)??"")}ids(t){return(this.text(t)??"").split(`
`).map(ta).filter(Boolean)}number(t){let n=this.text(t);return n===null?null:Number(n)}instant(t,n){let r=this.text(t);return r&&Ki(r,n)}seconds(t){let n=this.number(t);return n===null?null:n*Number(this.text(`${t}Unit`))}edited(t,n){return this.fields.filter(r=>r.name===t||r.name===`${t}Unit`).some(({edited:r},o)=>r&&o===(n??o))}ifEdited(t,n){return this.edited(t)?n:void 0}};function eb(e){if(e instanceof HTMLSelectElement){let n=[...e.options].findIndex(r=>r.defaultSelected);return e.selectedIndex!==Math.max(n,0)}if(e instanceof HTMLInputElement&&e.type==="checkbox")return e.checked!==e.defaultChecked;let t=e.cloneNode();return t.value=e.defaultValue,e.value!==t.value}function Ge(e){return t=>{t.preventDefault(),e(new pn(t.currentTarget))}}function mp({refused:e}){let t=Z(null);It(()=>t.current?.querySelector("input")?.focus(),[e]);let n=Ge(r=>{ft.value=r.id("key"),t.current?.reset()});return i("form",{ref:t,class:"card narrow",method:"post",onSubmit:n,children:[i("h2",{children:"This server needs a key"}),i("p",{class:"muted",children:"Give the API key, or the secret of a scoped key. It stays in this page's memory, and is gone when you reload or leave."}),i(X,{label:"Key",name:"key",type:"password",pattern:"[ -~]+",required:!0}),i("p",{class:"error",role:"alert",children:e&&"The server did not accept that key."}),i("button",{class:"primary",type:"submit",children:"Connect"})]})}var T=class extends String{__apiType;value;__meta__;constructor(t,n){super(t),this.value=t,this.__meta__=n}toString(){return this.value}},X_=new T(`
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}
    `,{fragmentName:"Board"}),ew=new T(`
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
    `,{fragmentName:"Sanctions"}),tw=new T(`
    fragment Person on User {
  id
  name
  avatarUrl
}
    `,{fragmentName:"Person"}),nw=new T(`
    fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`,{fragmentName:"Row"}),rw=new T(`
    fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`,{fragmentName:"Group"}),ow=new T(`
    fragment Named on Entry {
  user {
    name
  }
}
    `,{fragmentName:"Named"}),iw=new T(`
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
  }
}
    `,{fragmentName:"TeamRow"}),aw=new T(`
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}
    `,{fragmentName:"Stretch"}),sw=new T(`
    fragment Placing on Standings {
  ...Stretch
  totalCount
  entry(userId: $userId) {
    rank
    score
    user {
      name
    }
  }
}
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`,{fragmentName:"Placing"}),ud=new T(`
    query Leaderboards($prefix: String, $after: String) {
  now
  leaderboards(first: 50, prefix: $prefix, after: $after) {
    nodes {
      id
      name
      status
      periods
      endsAt
      finalAfterSeconds
      timeZone
      expiresAt
      visibility
      standings {
        totalCount
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),hn=new T(`
    query Leaderboard($id: ID!) {
  now
  leaderboard(id: $id) {
    ...Board
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),fp=new T(`
    query CurrentCount($id: ID!, $period: Period) {
  leaderboard(id: $id) {
    standings(period: $period) {
      totalCount
    }
  }
}
    `),pp=new T(`
    mutation CreateLeaderboard($input: CreateLeaderboardInput!) {
  createLeaderboard(input: $input) {
    leaderboard {
      ...Board
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),na=new T(`
    mutation UpdateLeaderboard($input: UpdateLeaderboardInput!) {
  updateLeaderboard(input: $input) {
    leaderboard {
      ...Board
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}`),hp=new T(`
    mutation DeleteLeaderboard($id: ID!) {
  deleteLeaderboard(id: $id) {
    deletedId
  }
}
    `),dd=new T(`
    query Restrictions($id: ID!, $after: String) {
  leaderboard(id: $id) {
    restrictions(first: 50, after: $after) {
      nodes {
        user {
          ...Person
        }
        score
        ...Sanctions
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}`),ra=new T(`
    query Case($id: ID!, $userId: ID!, $period: Period, $at: DateTime) {
  now
  user(id: $userId) {
    ...Person
  }
  leaderboard(id: $id) {
    ...Board
    restriction(userId: $userId) {
      score(period: $period, at: $at)
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      ...Stretch
      entry(userId: $userId) {
        rank
        score
        tiebreakers
        segments
        reachedAt
        metadata
      }
    }
  }
}
    fragment Board on Leaderboard {
  id
  name
  status
  order
  operator
  tiebreakers {
    name
    order
  }
  ties
  periods
  timeZone
  dayStartsAtHour
  weekStartsOn
  seasonDays
  rollingDays
  startsAt
  endsAt
  finalAfterSeconds
  retentionSeconds
  expiresAt
  visibility
  cacheSeconds
  clientWrites
  limits {
    min
    max
    perMinute
  }
  league {
    tiers
    size
    promote
    demote
  }
  teamPrefix
  rankMovement
}
fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),gp=new T(`
    mutation Correct($input: CorrectEntryInput!) {
  correctEntry(input: $input) {
    previousScore
    entry {
      rank
    }
  }
}
    `),yp=new T(`
    mutation SetHidden($input: SetHiddenInput!) {
  setHidden(input: $input) {
    hidden
  }
}
    `),bp=new T(`
    mutation SetBanned($input: SetBannedInput!) {
  setBanned(input: $input) {
    banned
  }
}
    `),vp=new T(`
    mutation RemoveEntry($input: RemoveEntryInput!) {
  removeEntry(input: $input) {
    removedCount
  }
}
    `),cd=new T(`
    subscription StandingsChanged($id: ID!, $period: Period, $segment: ID, $offset: Int, $entries: Int, $teams: Int, $cohorts: Int, $aroundUser: ID, $cohortOf: ID, $team: ID) {
  standings(leaderboardId: $id, period: $period, segment: $segment) {
    entries(first: $entries, offset: $offset) {
      nodes {
        ...Named
      }
    }
    around(userId: $aroundUser, above: 4, below: 5) {
      ...Named
    }
    cohorts(first: $cohorts, offset: $offset) {
      entries {
        ...Named
      }
    }
    cohort(userId: $cohortOf) {
      entries {
        ...Named
      }
    }
    teams(first: $teams, offset: $offset) {
      team {
        name
      }
    }
    team(id: $team) {
      team {
        name
      }
    }
  }
}
    fragment Named on Entry {
  user {
    name
  }
}`),ld=new T(`
    query Standings($id: ID!, $period: Period, $at: DateTime, $segment: ID) {
  now
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      ...Stretch
    }
  }
}
    fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),md=new T(`
    query Page($id: ID!, $period: Period, $at: DateTime, $segment: ID, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      entries(first: $first, offset: $offset) {
        nodes {
          ...Row
        }
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),fd=new T(`
    query Around($id: ID!, $period: Period, $at: DateTime, $segment: ID, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      around(userId: $userId, above: 4, below: 5) {
        ...Row
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),_p=new T(`
    query Absence($id: ID!, $period: Period, $at: DateTime, $userId: ID!, $moderation: Boolean!) {
  user(id: $userId) {
    ...Person
  }
  leaderboard(id: $id) {
    restriction(userId: $userId) @include(if: $moderation) {
      score(period: $period, at: $at)
      ...Sanctions
    }
    standings(period: $period, at: $at) {
      entry(userId: $userId) {
        rank
      }
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Person on User {
  id
  name
  avatarUrl
}`),oa=new T(`
    query RankAt($id: ID!, $period: Period, $at: DateTime, $segment: ID, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      totalCount
      entries(first: 1, offset: $offset) {
        nodes {
          rank
        }
      }
    }
  }
}
    `),pd=new T(`
    query Cohorts($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      cohorts(first: $first, offset: $offset) {
        ...Group
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}`),hd=new T(`
    query CohortOf($id: ID!, $period: Period, $at: DateTime, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      cohort(userId: $userId) {
        ...Group
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}
fragment Group on Cohort {
  id
  tier
  entries {
    ...Row
  }
}`),wp=new T(`
    query ResultOf($id: ID!, $period: Period, $at: DateTime, $userId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      finalCount
      result(userId: $userId) {
        position
      }
    }
  }
}
    `),gd=new T(`
    query Results($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      finalCount
      results(first: $first, offset: $offset) {
        ...Row
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Row on Entry {
  rank
  position
  score
  tiebreakers
  segments
  reachedAt
  rankYesterday
  tier
  nextTier
  user {
    ...Person
  }
}`),Sp=new T(`
    query SegmentsOf($id: ID!, $period: Period, $at: DateTime, $userId: ID) {
  leaderboard(id: $id) {
    segments(userId: $userId)
    standings(period: $period, at: $at) {
      entry(userId: $userId) {
        segments
      }
    }
  }
}
    `),Tp=new T(`
    mutation Submit($input: SubmitScoreInput!, $userId: ID, $period: Period, $at: DateTime) {
  submitScore(input: $input) {
    replayed
    changed
    entry {
      score
    }
    leaderboard {
      standings(period: $period, at: $at) {
        ...Stretch
        results(first: 0) {
          rank
        }
        entry(userId: $userId) {
          rank
          score
          segments
          user {
            ...Person
          }
        }
      }
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}`),yd=new T(`
    query Teams($id: ID!, $period: Period, $at: DateTime, $first: Int, $offset: Int) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      teamCount
      teams(first: $first, offset: $offset) {
        ...TeamRow
      }
    }
  }
}
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
  }
}`),bd=new T(`
    query Team($id: ID!, $period: Period, $at: DateTime, $teamId: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at) {
      team(id: $teamId) {
        ...TeamRow
      }
    }
  }
}
    fragment TeamRow on TeamEntry {
  rank
  score
  reachedAt
  team {
    id
    name
    avatarUrl
  }
}`),Ip=new T(`
    mutation UpdateTeam($input: UpdateTeamInput!) {
  updateTeams(inputs: [$input]) {
    team {
      id
      name
    }
  }
}
    `),Dp=new T(`
    query HistoryLists {
  historyLists {
    id
  }
}
    `),vd=new T(`
    subscription HistoryChanged($userId: ID, $listId: ID) {
  history(userId: $userId, listId: $listId) {
    id
  }
}
    `),_d=new T(`
    query History($userId: ID, $listId: ID, $first: Int, $offset: Int) {
  now
  history(userId: $userId, listId: $listId) {
    totalCount
    paused
    views(first: $first, offset: $offset) {
      nodes {
        itemId
        viewedAt
        metadata
        item {
          title
          imageUrl
        }
      }
    }
  }
}
    `),xp=new T(`
    mutation RecordView($input: RecordViewInput!) {
  recordView(input: $input) {
    view {
      itemId
    }
  }
}
    `),kp=new T(`
    mutation RemoveViews($input: RemoveViewsInput!) {
  removeViews(input: $input) {
    removedCount
  }
}
    `),Pp=new T(`
    mutation ClearHistory($input: ClearHistoryInput!) {
  clearHistory(input: $input) {
    removedCount
  }
}
    `),Np=new T(`
    mutation SetHistoryPaused($input: SetHistoryPausedInput!) {
  setHistoryPaused(input: $input) {
    __typename
  }
}
    `),ia=new T(`
    query Profile($id: ID!) {
  user(id: $id) {
    ...Person
    attributes {
      key
      value
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`),aa=new T(`
    query BoardsToSearch($after: String) {
  leaderboards(first: 250, after: $after) {
    nodes {
      id
      periods
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),sa=new T(`
    query EntriesOf($userId: ID!, $ids: [ID!]!, $period: Period, $recurs: Boolean!) {
  leaderboardsById(ids: $ids) {
    id
    name
    timeZone
    restriction(userId: $userId) {
      score(period: $period)
      ...Sanctions
    }
    standings(period: $period) {
      ...Placing
    }
    earlier: standings(period: $period, periodsAgo: 1) @include(if: $recurs) {
      ...Placing
    }
  }
}
    fragment Sanctions on Restriction {
  ban {
    reason
    by
    at
  }
  hiding {
    reason
    by
    at
  }
}
fragment Stretch on Standings {
  id
  period
  startsAt
  endsAt
  finalAt
}
fragment Placing on Standings {
  ...Stretch
  totalCount
  entry(userId: $userId) {
    rank
    score
    user {
      name
    }
  }
}`),Cp=new T(`
    mutation UpdateProfile($input: UpdateProfileInput!) {
  updateProfile(input: $input) {
    user {
      ...Person
    }
  }
}
    fragment Person on User {
  id
  name
  avatarUrl
}`),Mp=new T(`
    query ExportUser($userId: ID!) {
  exportUser(userId: $userId)
}
    `),Ap=new T(`
    mutation EraseUser($userId: ID!) {
  eraseUser(userId: $userId) {
    userId
  }
}
    `);var ua=ke();pt.subscribe(Op);function da(e){ua.value=e}function Op(){ua.value=void 0}function Fp(e,t,n,r){function o(s){s.currentTarget.closest("dialog")?.close(),r()}let a=i(D,{children:[t.map(s=>i("p",{children:s},s)),i("button",{type:"button",class:"danger",onClick:o,children:n})]});da({title:e,children:a})}function ee({label:e,title:t,children:n,...r}){return i("button",{type:"button",...r,onClick:()=>da({title:t,children:n}),children:e})}function $p(){return ua.value?i(tb,{...ua.value}):null}function tb({title:e,children:t}){let n=Z(null);return mt(()=>n.current?.showModal(),[]),i("dialog",{ref:n,"aria-labelledby":"dialog-title",onClose:Op,onClickCapture:wd,children:i("div",{class:"card",children:[i("div",{class:"heading",children:[i("h2",{id:"dialog-title",children:e}),i("button",{type:"button",class:"small",onClick:()=>n.current?.close(),children:"Cancel"})]}),t]})})}function wd(e){e.detail>1&&e.target instanceof HTMLButtonElement&&(e.preventDefault(),e.stopPropagation())}function E({of:e,operations:t}){return i("details",{class:"graphql",children:[i("summary",{children:["GraphQL for ",e]}),t.map(([n,r],o)=>i("div",{children:[i(Ep,{title:"Operation",text:n.toString().trim()}),r!==void 0&&i(Ep,{title:"Variables",text:JSON.stringify(r,null,2)})]},o))]})}function Ep({title:e,text:t}){let n=Z(null),[r,o]=U("Copy");async function a(){try{await navigator.clipboard.writeText(t),o("Copied")}catch{n.current&&getSelection()?.selectAllChildren(n.current),o("Selected")}}return i("figure",{class:"snippet",children:[i("figcaption",{children:[e,i("button",{type:"button","aria-live":"polite",onClick:a,onBlur:()=>o("Copy"),children:r})]}),i("pre",{ref:n,children:nb(t)})]})}function nb(e){return e.split(/(\b(?:query|mutation|subscription|fragment)(?= \w)|\$\w+|"(?:[^"\\]|\\.)*")/).map((t,n)=>n%2?i("span",{class:t.startsWith('"')?"string":"keyword",children:t},n):t)}function Fr({of:{id:e,name:t},link:n}){let r=i("bdi",{class:t?"name":"bare-id",children:t||L(e)});return i("div",{children:[n?i("a",{href:n,children:r}):r,t&&i("bdi",{class:"id",children:L(e)})]})}function Gn({id:e,name:t,imageUrl:n,link:r}){let[o,a]=U(),[s]=t||e;return i("div",{class:"identity",children:[i("span",{class:"picture","aria-hidden":"true",children:[s,n&&n!==o&&i("img",{src:n,alt:"",loading:"lazy",onError:()=>a(n)})]}),i(Fr,{of:{id:e,name:t},link:r})]})}function ca({user:{id:e,name:t,avatarUrl:n}}){return i(Gn,{id:e,name:t,imageUrl:n,link:$({page:"user",id:e})})}function Sd({label:e,steps:t,onStep:n,children:r}){return t.some(([,o])=>o)?i("nav",{class:"steps","aria-label":e,children:[r,t.map(([o,a])=>i("a",{class:"button small",href:a?$(a):void 0,tabIndex:a?0:-1,onClick:s=>a&&n?.(s.currentTarget),children:o},o))]}):null}function zn(e){return i(Sd,{label:"Pages",onStep:n=>Td(n.closest(".card")?.querySelector("h4, table, ol")),...e})}function Td(e){let t=e?.getBoundingClientRect().top??0;(t<innerHeight*.1||t>innerHeight*.7)&&e?.scrollIntoView()}function Kt({place:e,offset:t,size:n,count:r=n,total:o}){let a=Math.max(0,Math.ceil(o/n)-1)*n,s=t+r>=o;return i(zn,{steps:[["First",t>0&&we(e,0)],["Previous",t>0&&we(e,Math.min(t-n,a))],["Next",!s&&we(e,t+r)],["Last",!s&&we(e,a)]],children:t<o&&i("span",{class:"muted",children:[x(t+1),"\u2013",x(Math.min(t+r,o))," of ",x(o)]})})}function la({place:e,pageInfo:t}){return i(zn,{steps:[["First",!!e.after&&{...e,after:null}],["Next",t?.hasNextPage&&{...e,after:t.endCursor}]]})}function M({of:{data:e,problem:t}}){return i(D,{children:[i("p",{class:"error",role:"alert",children:!He.value&&t}),!e&&(!t||He.value)&&i("p",{class:"empty",children:"Loading\u2026"})]})}function ma({when:e}){return i("span",{class:e?"badge good":"badge",children:e?"Live":"Connecting"})}function $r({rows:e}){return i("dl",{children:e.filter(([,t])=>t!=null).map(([t,n])=>i(D,{children:[i("dt",{children:i("bdi",{children:t})}),i("dd",{children:i("bdi",{children:n})})]},t))})}function Id(e,t){let n=c=>e.querySelector(`[name="${c}"]`)?.labels?.[0]?.textContent,[,r="",o=""]=t.match(/^(?:\w+\.)*(\w+): (.*)/s)??[],a=n(r);if(!a)return t;let s=o.replace(/"[^"]*"|\b[a-z]+[A-Z]\w*/g,c=>{let l=!c.startsWith('"')&&n(c);return l?`\u201C${l.trim()}\u201D`:c}),d=e.elements.namedItem(`${r}Unit`)?s.replace(/(?<=\bis )\d+/g,c=>Ot(Number(c))):s;return`${a.trim()}: ${d}`}function Ne(e){return{text:e,kind:"warning"}}function Uo(e){return{text:e,kind:"error"}}var Bo=ke();pt.subscribe(fa);function Zo(e){Bo.value=typeof e=="string"?{text:e,kind:"success"}:e}function fa(){Bo.value=void 0}function Rp(){return i("div",{id:"notice",role:"status",children:Bo.value&&i("div",{class:Bo.value.kind,children:[i("p",{children:Bo.value.text}),i("button",{type:"button",onClick:fa,children:"Dismiss"})]})})}function R(e){let t=Z(null),n=Z(!1),[r,o]=U(!1),[a,s]=U(),[u,d]=U();function c(){d(t.current?.checkValidity()?e.variables(new pn(t.current)):void 0)}mt(c,[e.variables]);async function l(f){let m=new pn(f),h=await e.readFirst?.(m);if(h&&h.data===void 0)return h.problem;let g=h?.data,y=e.variables(m,g);if(e.beforeSend&&!e.beforeSend(y,g,m))return;let b=await re(e.document,y);if(Tc(),!b.data){let I=e.repeatTakes?`also undoes ${e.repeatTakes}`:"is safe",J=wc(b)?` It may have gone through all the same. Pressing again ${I}.`:"";return b.problem+J}f.closest("dialog")?.close();let v=e.done(b.data,y,g),w=typeof v=="string"?v:v.text;Zo(b.problem?Uo(`${w} But: ${b.problem}`):v)}async function p(f){f.preventDefault();let m=f.currentTarget;if(n.current)return;fa(),s(void 0),n.current=!0,o(!0);let h=await l(m);n.current=!1,o(!1),h&&(m.isConnected?s(Id(m,h)):Zo(Uo(`${e.label}: ${Id(m,h)}`)))}return i("form",{ref:t,class:"stack",onSubmit:p,onInput:c,children:[e.children,i("p",{class:"error",role:"alert",children:a}),i("button",{type:"submit",class:e.danger?"danger":"primary","aria-disabled":r,onClick:wd,children:e.label}),i(E,{of:"this form",operations:[[e.document,u]]})]})}function Dd({endsAt:e,finalAfterSeconds:t}){return e&&t!==null?je(e,t*1e3):void 0}function pa(e,t){return e.status==="UPCOMING"?"Upcoming":e.status!=="ENDED"?"Open":le(Dd(e),t)?"Final":"Ended"}function ha(e,t,n){return le(t.finalAt,n)?"Final":e.status==="ENDED"||le(t.endsAt,n)?"Ended":(!t.startsAt||le(t.startsAt,n))&&e.status!=="UPCOMING"?"Open":"Upcoming"}var rb={Upcoming:"",Open:"good",Ended:"warning",Final:"accent"};function Er({state:e}){return i("span",{class:`badge state ${rb[e]}`,children:e})}function Rr(e,{period:t,startsAt:n,endsAt:r}){return t==="ALL_TIME"?{id:e,period:t,at:null}:{id:e,period:t,at:t==="ROLLING"&&r?je(r,-1):n}}function Lp({period:e,startsAt:t,endsAt:n},r){return e==="ROLLING"&&n?nd(n,r):t}function gn({period:e,startsAt:t,endsAt:n},r){if(e==="ALL_TIME"||!t)return"all-time standings";if(e==="MONTHLY")return`monthly standings of ${fn(t,r,{month:"long",year:"numeric"})}`;let o=a=>fn(a,r,{dateStyle:"medium"});return e==="DAILY"?`daily standings of ${o(t)}`:e==="ROLLING"&&n?`rolling standings of ${o(t)} to ${o(nd(n,r))}`:`${e.toLowerCase()} standings from ${o(t)}`}function ga({leaderboard:e,user:t,now:n},r){if(!e)return null;let{standings:o,restriction:a}=e,s=o?.entry?.score??a?.score??null;return{board:e,user:t??r,restriction:a,standings:o&&{...Rr(e.id,o),name:gn(o,e.timeZone),state:ha(e,o,n),entry:o.entry,score:s},isStranger:s===null&&!t?.name&&!t?.avatarUrl}}function Lr({board:e,user:t},n){return{leaderboardId:e.id,userId:t.id,reason:n.text("reason")}}function Br({kept:e=!1}){return i(X,{label:"Reason",name:"reason",hint:e?"Kept while it holds, and in the server's log.":"Goes to the server's log."})}function xd({user:e,standings:t}){return`Nobody with the id ${L(e.id)} has a name, or an entry in the ${t?.name??"standings"}.`}function ya(e){return e.isStranger?i("p",{class:"warning",children:[xd(e)," Users are found by their id, not their name."]}):null}function Bp(e){let{standings:t}=e;return!t||t.state==="Final"||t.state==="Upcoming"?i("p",{class:"empty",children:"Standings that are final, have expired or have not begun cannot be corrected."}):t.period==="ROLLING"?i("p",{class:"empty",children:"The next window would undo a correction. Submit a score with the time that it was made, or remove the entry."}):i(ob,{facts:e,standings:t})}function ob({facts:e,standings:t}){let{board:n,user:r}=e,{period:o,at:a,entry:s}=t,u=!s&&t.score!==null;async function d(l){if(!["score","tiebreaker","segments","reachedAt"].some(h=>l.edited(h)))return{problem:"Nothing was edited."};let{data:p,problem:f}=await re(ra,{id:n.id,period:o,at:a,userId:r.id}),m=p&&ga(p,r)?.standings;return m?m.score===null&&!l.edited("score")?{problem:"The entry was removed meanwhile."}:{data:m}:{problem:p?"These standings have expired or were deleted.":f}}function c(l,p=t){let f=l.all("tiebreaker").map((h,g)=>l.edited("tiebreaker",g)?h:p.entry?.tiebreakers[g]??h).filter(h=>h!=="").map(Number);return{input:{...Lr(e,l),period:o,at:a,score:(l.edited("score")?l.number("score"):p.score)??0,tiebreakers:l.edited("tiebreaker")||p.score===null?f:void 0,segments:l.ifEdited("segments",l.ids("segments")),reachedAt:l.ifEdited("reachedAt",l.instant("reachedAt",n.timeZone))}}}return i(R,{label:"Correct the score",document:gp,repeatTakes:"any score made since",readFirst:d,variables:c,done:({correctEntry:{previousScore:l,entry:p}},{input:f})=>{let m=_(r),h=`in the ${t.name} of ${_(n)}`,g=x(f.score),y=p?`Now rank ${x(p.rank)}.`:"They stay hidden.";return l===null?`Gave ${m} a new entry of ${g} ${h}. ${y}`:l===f.score?`Corrected ${m} ${h}, whose score stays ${g}. ${y}`:`Set ${m} to ${g} ${h}, from ${x(l)}. ${y}`},children:[i("p",{children:["Changes what you edit, in the ",t.name," and in no others."]}),i(ya,{...e}),i("div",{class:"fields",children:[i(me,{label:"Score",name:"score",required:!0,initial:t.score}),n.tiebreakers.map(({name:l},p)=>i(me,{label:l,name:"tiebreaker",required:!u,initial:s?.tiebreakers[p]},l))]}),i(Br,{}),i("details",{children:[i("summary",{children:"More"}),i("div",{class:"stack",children:[i(Jt,{label:"Reached at",name:"reachedAt",zone:n.timeZone,initial:s?.reachedAt}),i(Or,{label:"Segments",name:"segments",initial:s?.segments,hint:u?"A hidden user's do not show. Any that you give replace them all.":"One on each line."})]})]})]})}function Up(e){return e.isStranger?i(D,{children:[i(ya,{...e}),i(Ft,{label:"It is the right id",required:!0})]}):null}function Zp(e,t){let n=`${_(e.user)} is ${t} ${_(e.board)}.`;return e.isStranger?Ne(`${n} ${xd(e)}`):n}function Vp(e){let t=!e.restriction?.hiding;return i(R,{label:t?"Hide the user":"Show the user",document:yp,variables:n=>({input:{...Lr(e,n),hidden:t}}),done:()=>t?Zp(e,"hidden on"):`${_(e.user)} is shown again on ${_(e.board)}.`,children:[i("p",{children:t?"Takes the user out of all this leaderboard's lists and ranks, until you show them. Their scores still apply. Whoever is hidden when standings become final is not in their results.":"Puts each of the user's entries where it would have been."}),t&&i(Up,{...e}),i(Br,{kept:t})]})}function Hp(e){let t=!e.restriction?.ban;return i(R,{label:t?"Ban the user":"Lift the ban",document:bp,variables:n=>({input:{...Lr(e,n),banned:t}}),done:()=>t?Zp(e,"banned from"):`${_(e.user)} is no longer banned from ${_(e.board)}.`,children:[i("p",{children:t?"Refuses the user's further scores on this leaderboard. Their entries stay until you remove them.":"The user can score on this leaderboard again."}),t&&i(Up,{...e}),i(Br,{kept:t})]})}function Wp(e){let{board:t,user:n,standings:r}=e,o=r?.period==="ROLLING"?`The ${r.name}, and later ones`:`Only the ${r?.name}`,a=[...r?[["one",o]]:[],["all","All standings of this leaderboard, past ones too"]];return i(R,{label:"Remove for good",danger:!0,document:vp,repeatTakes:"any score made since",variables:s=>{let u=s.text("scope")==="one"?{period:r?.period,at:r?.at}:{};return{input:{...Lr(e,s),...u}}},done:({removeEntry:{removedCount:s}})=>s?`Removed ${ue(s,"entry","entries")} of ${_(n)} from ${_(t)}.`:Ne(`Nothing was removed: ${_(n)} has no such entry on ${_(t)}.`),children:[i("p",{children:["Deletes the score of ",_(n)," from the standings that you choose, and from their final results. It cannot be brought back. Unless banned, they can score again."]}),i($t,{label:"Remove from",name:"scope",options:a}),i(Br,{})]})}function Ur({of:e,zone:t}){return[["Banned","bad",e.ban],["Hidden","warning",e.hiding]].map(([r,o,a])=>a&&i("p",{class:"sanction",children:[i("span",{class:`badge ${o}`,children:r})," ",i("bdi",{children:a.reason})," ",i("span",{class:"muted",children:[a.by&&i("bdi",{children:["by ",a.by,", "]}),a.at&&ce(a.at,t)]})]},r))}function kd({user:e,pinned:t}){return{title:`Moderate ${_(e)}`,children:i(ab,{user:e,pinned:t})}}function yn({compact:e=!1,...t}){let n=kd(t);return e?i(ee,{label:"\u22EF",class:"small","aria-label":n.title,...n}):i(ee,{label:"Moderate",...n})}function bn(){return i("th",{class:"action",children:i("span",{class:"unseen",children:"Actions"})})}function ib({user:e,pinned:t,onRead:n}){let r=F(ra,{...t,userId:e.id});return mt(()=>r.data&&n(r.data),[r.data]),i(M,{of:r})}function ab({user:e,pinned:t}){let[n,r]=U();if(!n)return i(ib,{user:e,pinned:t,onRead:r});let o=ga(n,e);return o?i(sb,{...o}):i("p",{class:"empty",children:"The leaderboard has expired or was deleted."})}function sb(e){let{board:t,restriction:n,standings:r}=e,o=[{label:"Correct",Form:Bp},{label:n?.hiding?"Show":"Hide",Form:Vp},{label:n?.ban?"Lift ban":"Ban",Form:Hp},{label:"Remove",Form:Wp}],[a,s]=U(),u=o.find(({label:c})=>c===a)?.Form,d=r?.entry;return i(D,{children:[i($r,{rows:[["Leaderboard",r?`${_(t)}, ${r.name}`:_(t)],["Score",r?.score==null?"No entry":x(r.score)],["Rank overall",d&&x(d.rank)],["Reached",d&&ce(d.reachedAt,t.timeZone)],["Segments",d?.segments.join(", ")||null],["Metadata",d?.metadata]]}),n&&i(Ur,{of:n,zone:t.timeZone}),i("fieldset",{class:"choices",children:[i("legend",{class:"unseen",children:"Action"}),o.map(({label:c})=>i("label",{class:"check",children:[i("input",{type:"radio",name:"action",checked:c===a,onChange:()=>s(c)})," ",c]},c))]}),u&&i(u,{...e})]})}function Yp({board:e,place:t}){let n={id:e.id,after:t.after??null},r=F(dd,n),o=r.data?.leaderboard?.restrictions,a={id:e.id};return i("section",{class:"card",children:[i("form",{class:"fields row",onSubmit:Ge(s=>da(kd({user:{id:s.id("userId")},pinned:a}))),children:[i(q,{label:"Any user's id",name:"userId",required:!0}),i("button",{type:"submit",children:"Moderate"})]}),i(M,{of:r}),o?.nodes.length===0&&i("p",{class:"empty",children:"Nobody here is banned or hidden."}),i(la,{place:t,pageInfo:o?.pageInfo}),o&&o.nodes.length>0&&i("table",{"aria-label":"Restricted users",children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"User"}),i("th",{class:"number",children:["Score",i("small",{children:Me(e.periods[0]??"")})]}),i(bn,{})]})}),i("tbody",{children:o.nodes.map(s=>i("tr",{children:[i("td",{class:"main",children:[i(ca,{user:s.user}),i(Ur,{of:s,zone:e.timeZone})]}),i("td",{class:"number score",children:s.score===null?"None":x(s.score)}),i("td",{class:"action",children:i(yn,{user:s.user,pinned:a,compact:!0})})]},s.user.id))})]}),i(E,{of:"this view",operations:[[dd,n]]})]})}function Ve(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function vn(e){return Ve(e)==="object"}function ub(e){return Array.isArray(e)&&e.length>0&&e.every(t=>"message"in t)}function Pd(e,t){return e.length<124?e:t}var qp="graphql-transport-ws";var ze=(e=>(e[e.InternalServerError=4500]="InternalServerError",e[e.InternalClientError=4005]="InternalClientError",e[e.BadRequest=4400]="BadRequest",e[e.BadResponse=4004]="BadResponse",e[e.Unauthorized=4401]="Unauthorized",e[e.Forbidden=4403]="Forbidden",e[e.SubprotocolNotAcceptable=4406]="SubprotocolNotAcceptable",e[e.ConnectionInitialisationTimeout=4408]="ConnectionInitialisationTimeout",e[e.ConnectionAcknowledgementTimeout=4504]="ConnectionAcknowledgementTimeout",e[e.SubscriberAlreadyExists=4409]="SubscriberAlreadyExists",e[e.TooManyInitialisationRequests=4429]="TooManyInitialisationRequests",e))(ze||{}),Je=(e=>(e.ConnectionInit="connection_init",e.ConnectionAck="connection_ack",e.Ping="ping",e.Pong="pong",e.Subscribe="subscribe",e.Next="next",e.Error="error",e.Complete="complete",e))(Je||{});function Qp(e){if(!vn(e))throw new Error(`Message is expected to be an object, but got ${Ve(e)}`);if(!e.type)throw new Error("Message is missing the 'type' property");if(typeof e.type!="string")throw new Error(`Message is expects the 'type' property to be a string, but got ${Ve(e.type)}`);switch(e.type){case"connection_init":case"connection_ack":case"ping":case"pong":{if(e.payload!=null&&!vn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object or nullish or missing, but got "${e.payload}"`);break}case"subscribe":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${Ve(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!vn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${Ve(e.payload)}`);if(typeof e.payload.query!="string")throw new Error(`"${e.type}" message payload expects the 'query' property to be a string, but got ${Ve(e.payload.query)}`);if(e.payload.variables!=null&&!vn(e.payload.variables))throw new Error(`"${e.type}" message payload expects the 'variables' property to be a an object or nullish or missing, but got ${Ve(e.payload.variables)}`);if(e.payload.operationName!=null&&Ve(e.payload.operationName)!=="string")throw new Error(`"${e.type}" message payload expects the 'operationName' property to be a string or nullish or missing, but got ${Ve(e.payload.operationName)}`);if(e.payload.extensions!=null&&!vn(e.payload.extensions))throw new Error(`"${e.type}" message payload expects the 'extensions' property to be a an object or nullish or missing, but got ${Ve(e.payload.extensions)}`);break}case"next":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${Ve(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!vn(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an object, but got ${Ve(e.payload)}`);break}case"error":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${Ve(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);if(!ub(e.payload))throw new Error(`"${e.type}" message expects the 'payload' property to be an array of GraphQL errors, but got ${JSON.stringify(e.payload)}`);break}case"complete":{if(typeof e.id!="string")throw new Error(`"${e.type}" message expects the 'id' property to be a string, but got ${Ve(e.id)}`);if(!e.id)throw new Error(`"${e.type}" message requires a non-empty 'id' property`);break}default:throw new Error(`Invalid message 'type' property "${e.type}"`)}return e}function jp(e,t){return Qp(typeof e=="string"?JSON.parse(e,t):e)}function Zr(e,t){return Qp(e),JSON.stringify(e,t)}function Gp(e){let{url:t,connectionParams:n,lazy:r=!0,onNonLazyError:o=console.error,lazyCloseTimeout:a=0,keepAlive:s=0,disablePong:u,connectionAckWaitTimeout:d=0,retryAttempts:c=5,retryWait:l=async function(H){let k=Math.pow(2,H);await new Promise(A=>setTimeout(A,k*1e3+Math.floor(Math.random()*2700+300)))},shouldRetry:p=Nd,on:f,webSocketImpl:m,generateID:h=function(){return"xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g,H=>{let k=Math.random()*16|0;return(H=="x"?k:k&3|8).toString(16)})},jsonMessageReplacer:g,jsonMessageReviver:y}=e,b;if(m){if(!cb(m))throw new Error("Invalid WebSocket implementation provided");b=m}else typeof WebSocket<"u"?b=WebSocket:typeof global<"u"?b=global.WebSocket||global.MozWebSocket:typeof window<"u"&&(b=window.WebSocket||window.MozWebSocket);if(!b)throw new Error("WebSocket implementation missing; on Node you can `import WebSocket from 'ws';` and pass `webSocketImpl: WebSocket` to `createClient`");let v=b,w=(()=>{let P=(()=>{let k={};return{on(A,te){return k[A]=te,()=>{delete k[A]}},emit(A){"id"in A&&k[A.id]?.(A)}}})(),H={connecting:f?.connecting?[f.connecting]:[],opened:f?.opened?[f.opened]:[],connected:f?.connected?[f.connected]:[],ping:f?.ping?[f.ping]:[],pong:f?.pong?[f.pong]:[],message:f?.message?[P.emit,f.message]:[P.emit],closed:f?.closed?[f.closed]:[],error:f?.error?[f.error]:[]};return{onMessage:P.on,on(k,A){let te=H[k];return te.push(A),()=>{let ne=te.indexOf(A);ne>-1&&te.splice(ne,1)}},emit(k,...A){for(let te of[...H[k]])te(...A)}}})();function I(P){let H=[w.on("error",k=>{H.forEach(A=>A()),P(k)}),w.on("closed",k=>{H.forEach(A=>A()),P(k)})];return()=>H.forEach(k=>k())}let J,be=0,Ke,Q=!1,j=0,fe=!1;async function Tt(){clearTimeout(Ke);let[P,H]=await(J??(J=new Promise((te,ne)=>(async()=>{if(Q){if(await l(j),!be)return J=void 0,ne({code:1e3,reason:"All Subscriptions Gone"});j++}w.emit("connecting",Q);let O=new v(typeof t=="function"?await t():t,qp),Et,Xn;function Ho(){isFinite(s)&&s>0&&(clearTimeout(Xn),Xn=setTimeout(()=>{O.readyState===v.OPEN&&(O.send(Zr({type:Je.Ping})),w.emit("ping",!1,void 0))},s))}I(De=>{J=void 0,clearTimeout(Et),clearTimeout(Xn),ne(De),De instanceof ba&&(O.close(4499,"Terminated"),O.onerror=null,O.onclose=null)}),O.onerror=De=>w.emit("error",De),O.onclose=De=>w.emit("closed",De),O.onopen=async()=>{try{w.emit("opened",O);let De=typeof n=="function"?await n():n;if(O.readyState!==v.OPEN)return;O.send(Zr(De?{type:Je.ConnectionInit,payload:De}:{type:Je.ConnectionInit},g)),isFinite(d)&&d>0&&(Et=setTimeout(()=>{O.close(ze.ConnectionAcknowledgementTimeout,"Connection acknowledgement timeout")},d)),Ho()}catch(De){w.emit("error",De),O.close(ze.InternalClientError,Pd(De instanceof Error?De.message:String(De),"Internal client error"))}};let er=!1;O.onmessage=({data:De})=>{try{let ve=jp(De,y);if(w.emit("message",ve),ve.type==="ping"||ve.type==="pong"){w.emit(ve.type,!0,ve.payload),ve.type==="pong"?Ho():u||(O.send(Zr(ve.payload?{type:Je.Pong,payload:ve.payload}:{type:Je.Pong},g)),w.emit("pong",!1,ve.payload));return}if(er)return;if(ve.type!==Je.ConnectionAck)throw new Error(`First message cannot be of type ${ve.type}`);clearTimeout(Et),er=!0,w.emit("connected",O,ve.payload,Q),Q=!1,j=0;let Rd=new Promise((av,Qh)=>I(Qh));Rd.catch(()=>{}),te([O,Rd])}catch(ve){O.onmessage=null,w.emit("error",ve),O.close(ze.BadResponse,Pd(ve instanceof Error?ve.message:String(ve),"Bad response"))}}})())));P.readyState===v.CLOSING&&await H;let k=()=>{},A=new Promise(te=>k=te);return[P,k,new Promise((te,ne)=>{let O=I(ne);P.readyState!==v.OPEN&&H.catch(ne),A.then(()=>{if(O(),!be){let Et=()=>P.close(1e3,"Normal Closure");isFinite(a)&&a>0?(clearTimeout(Ke),Ke=setTimeout(()=>{!be&&P.readyState===v.OPEN&&Et()},a)):Et()}te()})})]}function Xe(P){if(Nd(P)&&(db(P.code)||[ze.InternalServerError,ze.InternalClientError,ze.BadRequest,ze.BadResponse,ze.Unauthorized,ze.SubprotocolNotAcceptable,ze.SubscriberAlreadyExists,ze.TooManyInitialisationRequests].includes(P.code)))throw P;if(fe)return!1;if(Nd(P)&&P.code===1e3)return be>0;if(!c||j>=c||!p(P))throw P;return Q=!0}r||(async()=>{for(be++;;)try{let[,,P]=await Tt();await P}catch(P){try{if(!Xe(P))return}catch(H){return o?.(H)}}})();function Ce(P,H){let k=h(P),A=!1,te=!1,ne=()=>{be--,A=!0};return(async()=>{for(be++;;)try{let[O,Et,Xn]=await Tt();if(A)return Xn.catch(()=>{}),Et();let Ho=w.onMessage(k,er=>{if(!A)switch(er.type){case Je.Next:{H.next(er.payload);return}case Je.Error:{te=!0,A=!0,H.error(er.payload),ne();return}case Je.Complete:{A=!0,ne();return}}});O.send(Zr({id:k,type:Je.Subscribe,payload:P},g)),ne=()=>{!A&&O.readyState===v.OPEN&&O.send(Zr({id:k,type:Je.Complete},g)),be--,A=!0,Et()},await Xn.finally(Ho);return}catch(O){if(!Xe(O))return}})().then(()=>{te||H.complete()}).catch(O=>{H.error(O)}),()=>{A||ne()}}return{on:w.on,subscribe:Ce,iterate(P){let H=[],k={done:!1,error:null,resolve:()=>{}},A=Ce(P,{next(ne){H.push(ne),k.resolve()},error(ne){k.done=!0,k.error=ne,k.resolve()},complete(){k.done=!0,k.resolve()}}),te=(async function*(){for(;;){for(H.length||await new Promise(O=>k.resolve=O);H.length;)yield H.shift();if(k.error)throw k.error;if(k.done)return}})();return te.throw=async ne=>(k.done||(k.done=!0,k.error=ne,k.resolve()),A(),{done:!0,value:void 0}),te.return=async()=>(A(),{done:!0,value:void 0}),te},async dispose(){if(fe=!0,clearTimeout(Ke),J){let[P]=await J;P.close(1e3,"Normal Closure")}},terminate(){J&&w.emit("closed",new ba)}}}var ba=class extends Error{name="TerminatedCloseEvent";message="4499: Terminated";code=4499;reason="Terminated";wasClean=!1};function Nd(e){return vn(e)&&"code"in e&&"reason"in e}function db(e){return[1e3,1001,1006,1005,1012,1013,1014].includes(e)?!1:e>=1e3&&e<=1999}function cb(e){return typeof e=="function"&&"constructor"in e&&"CLOSED"in e&&"CLOSING"in e&&"CONNECTING"in e&&"OPEN"in e}var lb=2e3;function va(e,t){let[n,r]=U(0),[o,a]=U(!1),[s,u]=U(0);return It(()=>{let d=!0,c=()=>{d&&(a(!1),setTimeout(()=>d&&u(s+1),lb))},p=Gp({url:`${location.origin.replace(/^http/,"ws")}/graphql?console`,connectionParams:or,retryAttempts:0}).subscribe({query:e.toString(),variables:t},{next({errors:f}){a(!f),r(m=>m+1)},error:c,complete:c});return()=>{d=!1,a(!1),p()}},[JSON.stringify(t),s,He.value]),{changes:n,live:o&&!He.value}}function _a({rank:e}){return i("td",{class:"rank",children:i("span",{class:e<=3?`medal medal-${e}`:"medal",children:x(e)})})}function wa({at:e,zone:t}){return i("td",{class:"wide-only muted",children:fn(e,t,{dateStyle:"medium",timeStyle:"medium"})})}function zp({row:{rank:e,rankYesterday:t}}){if(t===null)return null;let n=x(Math.abs(t-e)),[r,o,a]=e===t?["same","\u2013","Unchanged"]:e<t?["up",`\u25B2${n}`,`Up ${n}`]:["down",`\u25BC${n}`,`Down ${n}`],s=`${a} since yesterday`;return i("span",{class:`arrow ${r}`,role:"img","aria-label":s,title:s,children:o})}function Jp({row:{tier:e,nextTier:t},tiers:n}){if(e===null||t===null||t===e)return null;let r=n.indexOf(t)>n.indexOf(e);return i("span",{class:`badge move ${r?"good":"bad"}`,children:[r?"Up":"Down"," to ",i("bdi",{children:t})]})}function Jn({shown:e,label:t,rows:n,isCohort:r=!1}){let{board:o,place:a,pinned:s}=e,{moderation:u}=G(),d=fb(),c=n.some(f=>f.segments.length>0),l=n.some(f=>f.rankYesterday!==null),p=!r&&n.some(f=>f.tier!==null);return i("table",{"aria-label":t,children:[i("thead",{children:i("tr",{children:[i("th",{class:"rank",children:"Rank"}),l&&i("th",{class:"movement",children:i("span",{class:"unseen",children:"Since yesterday"})}),i("th",{class:"main",children:"User"}),p&&i("th",{class:"wide-only",children:"Tier"}),c&&i("th",{class:"wide-only",children:"Segments"}),i("th",{class:"number",children:"Score"}),i("th",{class:"wide-only",children:["Reached (",Ee(o.timeZone),")"]}),u&&i(bn,{})]})}),i("tbody",{ref:d,children:n.map(f=>i("tr",{"data-score":f.score,"aria-current":f.user.id===a.around,children:[i(_a,{rank:f.rank}),l&&i("td",{class:"movement",children:i(zp,{row:f})}),i("td",{class:"main",children:i("div",{class:"heading",children:[i(ca,{user:f.user}),i(Jp,{row:f,tiers:o.league?.tiers??[]})]})}),p&&i("td",{class:"wide-only tier",children:i("bdi",{children:f.tier})}),c&&i("td",{class:"wide-only segments",children:f.segments.map(m=>i("a",{href:$({...a,segment:m,offset:null}),children:i("bdi",{children:L(m)})},m))}),i("td",{class:"number score",children:[i("div",{children:x(f.score)}),o.tiebreakers.map(({name:m},h)=>i("small",{children:[i("bdi",{children:m})," ",x(f.tiebreakers[h]??0)]},m))]}),i(wa,{at:f.reachedAt,zone:o.timeZone}),u&&i("td",{class:"action",children:i(yn,{user:f.user,pinned:s,compact:!0})})]},f.user.id))})]})}var mb=matchMedia("(prefers-reduced-motion: reduce)");function fb(){let e=Z(null),t=Z(new WeakMap);return mt(()=>{for(let[n,r]of[...e.current?.rows??[]].entries()){let o=t.current.get(r);t.current.set(r,{index:n,score:r.dataset.score}),!(!o||mb.matches)&&(o.index!==n&&r.animate({translate:[`0 ${(o.index-n)*100}%`,"0 0"]},{duration:350,easing:"ease-out"}),o.score!==r.dataset.score&&r.animate({backgroundColor:"var(--flash)",offset:0},1200))}}),e}var lt=50,Kn=4,Kp={ranking:"Ranking",teams:"Teams",cohorts:"Cohorts",results:"Final results"};function Sa(e,t,n,r){let o={ranking:!0,teams:!n&&e.teamPrefix!==null,cohorts:!n&&e.league!==null&&t===e.periods[0],results:!n&&r};return Object.keys(o).filter(a=>o[a])}function Ta(e,t){return e.find(n=>n===t.show)??"ranking"}function Xp(e,t){let{around:n=null}=t,r=(o,a)=>e===o&&!n?a:0;return{offset:et(t),entries:r("ranking",lt),teams:r("teams",lt),cohorts:r("cohorts",Kn),aroundUser:e==="ranking"?n:null,cohortOf:e==="cohorts"?n:null,team:e==="teams"?n:null}}function Vr({shown:{pinned:e,place:t,changes:n},userId:r,list:o}){let{moderation:a=!1}=G(),s=F(_p,{...e,userId:r,moderation:a},{changes:n});if(!s.data)return i(M,{of:s});let u=s.data.user??{id:r};return i("div",{class:"empty stack",children:[i("p",{children:[_(u)," ",pb(s.data,o,a)]}),i("div",{class:"actions",children:[a&&i(yn,{user:u,pinned:e}),i("a",{class:"button",href:$({...t,around:null}),children:"Show everyone"})]})]})}function pb({user:e,leaderboard:t},n,r){let{standings:o,restriction:a}=t??{};if(o?.entry)return`has rank ${x(o.entry.rank)} overall, but is not in ${n}.`;if(a?.hiding&&a.score!==null)return`is hidden, with a score of ${x(a.score)} here.`;let s=r?"has no entry here.":"has no entry here, or is hidden.";return e?.name?s:`${s} Users are found by their id, not their name.`}function eh(e){let t=e.place.around;return t?i(gb,{shown:e,userId:t},t):i(hb,{shown:e})}function hb({shown:e}){let{place:t,pinned:n,changes:r}=e,o={...n,first:Kn+1,offset:et(t)},a=F(pd,o,{changes:r}),s=a.data?.leaderboard?.standings?.cohorts??[],u=a.data?.asked.offset??0;return i(D,{children:[i(M,{of:a}),i(zn,{steps:[["First",u>0&&we(t,0)],["Previous",u>0&&we(t,u-Kn)],["Next",s.length>Kn&&we(t,u+Kn)]]}),a.data&&s.length===0&&i("p",{class:"empty",children:"There are no cohorts here."}),s.slice(0,Kn).map((d,c)=>i(th,{shown:e,name:`Cohort ${x(u+c+1)}`,cohort:d},d.id)),i(E,{of:"this view",operations:[[pd,o]]})]})}function gb({shown:e,userId:t}){let n={...e.pinned,userId:t},r=F(hd,n,{changes:e.changes}),o=r.data?.leaderboard?.standings?.cohort;return i(D,{children:[i(M,{of:r}),r.data&&!o&&i(Vr,{shown:e,userId:t,list:"a cohort"}),o&&i(zn,{steps:[["All cohorts",we(e.place,0)]]}),o&&i(th,{shown:e,name:`Cohort of ${L(t)}`,cohort:o}),i(E,{of:"this view",operations:[[hd,n]]})]})}function th({shown:e,name:t,cohort:n}){return i(D,{children:[i("h4",{children:[t," \xB7 ",i("bdi",{children:n.tier})," \xB7 ",ue(n.entries.length,"entry","entries")]}),n.entries.length>0&&i(Jn,{shown:e,label:t,rows:n.entries,isCohort:!0})]})}function nh({list:e,...t}){let{place:n}=t,r=Ge(a=>_e({...n,offset:null,around:a.id("around")})),o=Ge(async a=>{let s=a.number("row")??1,u=e==="ranking"?await yb(t,s):{data:s-1};u.data===void 0?Zo(Uo(`Could not find that rank. ${u.problem}`)):_e(we(n,u.data))});return i("div",{class:"finder",children:[i("form",{class:"fields row",onSubmit:r,children:[i(q,{label:e==="teams"?"Team id":"Around user",name:"around",follows:n.around??""}),i("button",{type:"submit",children:"Find"})]}),e!=="cohorts"&&i("form",{class:"fields row",onSubmit:o,children:[i(me,{label:e==="ranking"?"From rank":"From position",name:"row",step:1,min:1,max:2147483647,required:!0}),i("button",{type:"submit",children:"Go"})]})]})}async function yb({board:e,pinned:t,segment:n},r){let o=r-1,a=e.ties==="DENSE"?Number.POSITIVE_INFINITY:o;for(;o<a;){let s=Number.isFinite(a)?Math.floor((o+a)/2):o,{data:u,problem:d}=await re(oa,{...t,segment:n,offset:s});if(!u)return{problem:d};let{totalCount:c=0,entries:l}=u.leaderboard?.standings??{},p=l?.nodes[0];p&&p.rank<r?o=s+1:a=s,a=Math.min(a,c)}return{data:o}}var bb={Upcoming:"These standings have not begun, and take no scores yet.",Open:"Nobody has scored here yet.",Ended:"Nobody scored here.",Final:"Nobody scored here."};function rh({state:e,...t}){let n=t.place.around;return n?i(_b,{shown:t,userId:n},n):i(vb,{shown:t,state:e})}function vb({shown:e,state:t}){let{place:n,pinned:r,segment:o,changes:a}=e,s={...r,segment:o,first:lt,offset:et(n)},u=F(md,s,{changes:a}),d=u.data?.leaderboard?.standings,c=d?.entries.nodes??[];return i(D,{children:[i(M,{of:u}),d&&c.length===0&&i("p",{class:"empty",children:d.totalCount?`That is past the last of ${ue(d.totalCount,"entry","entries")}.`:bb[t]}),d&&i(Kt,{place:n,offset:u.data?.asked.offset??0,size:lt,total:d.totalCount}),c.length>0&&i(Jn,{shown:e,label:"Ranking",rows:c}),i(E,{of:"this view",operations:[[md,s]]})]})}function _b({shown:e,userId:t}){let{place:n,pinned:r,segment:o,changes:a}=e,s={...r,segment:o,userId:t},u=F(fd,s,{changes:a}),d=u.data?.leaderboard?.standings,c=d?.around??[];return i(D,{children:[i(M,{of:u}),d&&c.length===0&&i(Vr,{shown:e,userId:t,list:o?"this segment":"this list"}),d&&c[0]&&i(D,{children:[i(Kt,{place:n,offset:c[0].position-1,count:c.length,size:lt,total:d.totalCount}),i(Jn,{shown:e,label:"Ranking",rows:c})]}),i(E,{of:"this view",operations:[[fd,s]]})]})}var wb=4;function oh(e){let t=e.place.around;return i(D,{children:[i("p",{class:"muted",children:"Award prizes from these: all rows as they stood when the standings became final. A user who was hidden at that moment is not in them. One who was hidden or removed since leaves a gap, and nobody moves up."}),t?i(Sb,{shown:e,userId:t},t):i(ih,{shown:e,offset:et(e.place)})]})}function Sb({shown:e,userId:t}){let n=F(wp,{...e.pinned,userId:t}),r=n.data?.leaderboard?.standings;return i(D,{children:[i(M,{of:n}),r?.finalCount===null&&i(ah,{}),r?.finalCount!=null&&!r.result&&i(Vr,{shown:e,userId:t,list:"the final results"}),r?.result&&i(ih,{shown:e,offset:Math.max(0,r.result.position-1-wb)})]})}function ih({shown:e,offset:t}){let n={...e.pinned,first:lt,offset:t},r=F(gd,n),{results:o,finalCount:a}=r.data?.leaderboard?.standings??{};return i(D,{children:[i(M,{of:r}),r.data&&!o&&i(ah,{}),o?.length===0&&i("p",{class:"empty",children:["Nobody is in ",a?"these positions":"these results","."]}),i(Kt,{place:e.place,offset:r.data?.asked.offset??0,size:lt,total:a??0}),o&&o.length>0&&i(Jn,{shown:e,label:"Final results",rows:o}),i(E,{of:"this view",operations:[[gd,n]]})]})}function ah(){return i("p",{class:"empty",children:"An unfinished import holds the results up."})}function sh(e){let t=e.place.around;return t?i(Ib,{shown:e,teamId:t},t):i(Tb,{shown:e})}function Tb({shown:e}){let{board:t,place:n,pinned:r,changes:o}=e,a={...r,first:lt,offset:et(n)},s=F(yd,a,{changes:o}),{teams:u,teamCount:d}=s.data?.leaderboard?.standings??{};return i(D,{children:[i(M,{of:s}),u?.length===0&&i("p",{class:"empty",children:d?`That is past the last of ${ue(d,"team")}.`:`No team has a score here. A user's team is their segment that starts with ${t.teamPrefix}`}),i(Kt,{place:n,offset:s.data?.asked.offset??0,size:lt,total:d??0}),u&&u.length>0&&i(uh,{shown:e,rows:u}),i(E,{of:"this view",operations:[[yd,a]]})]})}function Ib({shown:e,teamId:t}){let n={...e.pinned,teamId:t},r=F(bd,n,{changes:e.changes}),o=r.data?.leaderboard?.standings?.team;return i(D,{children:[i(M,{of:r}),i(zn,{steps:[["All teams",we(e.place,0)]]}),r.data&&!o&&i("p",{class:"empty",children:["No team with the id ",L(t)," has a score here."]}),o&&i(uh,{shown:e,rows:[o]}),i(E,{of:"this view",operations:[[bd,n]]})]})}function uh({shown:{board:e,place:t},rows:n}){let{profiles:r}=G();return i("table",{"aria-label":"Teams",children:[i("thead",{children:i("tr",{children:[i("th",{class:"rank",children:"Rank"}),i("th",{class:"main",children:"Team"}),i("th",{class:"number",children:"Score"}),i("th",{class:"wide-only",children:["Reached (",Ee(e.timeZone),")"]}),r&&i(bn,{})]})}),i("tbody",{children:n.map(({rank:o,score:a,reachedAt:s,team:u})=>{let d=$({...we(t,0),show:null,segment:u.id}),c=`Edit ${_(u)}`;return i("tr",{children:[i(_a,{rank:o}),i("td",{class:"main",children:i(Gn,{id:u.id,name:u.name,imageUrl:u.avatarUrl,link:d})}),i("td",{class:"number score",children:i("div",{children:x(a)})}),i(wa,{at:s,zone:e.timeZone}),r&&i("td",{class:"action",children:i(ee,{label:"Edit",class:"small","aria-label":c,title:c,children:i(Db,{team:u})})})]},u.id)})})]})}function Db({team:e}){return i(R,{label:"Save",document:Ip,variables:t=>({input:{id:e.id,name:t.ifEdited("name",t.text("name")),avatarUrl:t.ifEdited("avatarUrl",t.id("avatarUrl")||null)}}),done:({updateTeams:[t]},{input:n})=>{let r=_(t?.team??e);return n.name!==void 0||n.avatarUrl!==void 0?`Saved the profile of ${r}.`:Ne(`Nothing to change in ${r}.`)},children:[i("p",{class:"muted",children:"A team has one profile on all leaderboards."}),i(X,{label:"Name",name:"name",defaultValue:e.name??"",autofocus:!0}),i(q,{label:"Avatar URL",name:"avatarUrl",defaultValue:e.avatarUrl??""})]})}function dh({standingsId:e,shown:t,state:n}){let{board:r,place:o,pinned:a,segment:s}=t,u=Sa(r,a.period,s,n==="Final"),d=Ta(u,o);function c(l){let p=l==="teams"==(d==="teams")?o.around:null;return $({...o,show:l,offset:null,around:p})}return i(D,{children:[u.length>1&&i("nav",{class:"tabs","aria-label":"Lists",children:u.map(l=>i("a",{href:c(l),"aria-current":l===d&&"page",children:Kp[l]},l))}),n==="Final"&&(d==="ranking"||d==="cohorts")&&i("p",{class:"warning",children:["Do not award prizes from this list, as hiding, showing or removing a user still moves the others. Use"," ",i("a",{href:$({...o,segment:null,show:"results",offset:null}),children:"the final results"}),"."]}),i(nh,{...t,list:d}),i("div",{id:"list",class:"stack",tabIndex:-1,children:[d==="ranking"&&i(rh,{...t,state:n},e),d==="teams"&&i(sh,{...t},e),d==="cohorts"&&i(eh,{...t},e),d==="results"&&i(oh,{...t},e)]})]})}var Vo=new Map,Cd=ch();function ch(){return crypto.getRandomValues(new BigUint64Array(2)).join("-")}function lh(e){return Vo.get(JSON.stringify(e))??Cd}function mh(e){Vo.has(JSON.stringify(e))||(Vo.set(JSON.stringify(e),Cd),Cd=ch())}function fh(e){for(let[t,n]of Vo)n===e&&Vo.delete(t)}var xb={ADD:"is added to the user's total",SET:"replaces the user's",BEST:"counts if it is the user's best"};function ph({board:e,pinned:t,segment:n,isLate:r}){let{period:o}=t,a=Ga(e.periods.map(hh)),s=p=>e.teamPrefix!==null&&p.startsWith(e.teamPrefix);function u(p){return{leaderboardId:e.id,userId:p.id("userId"),score:p.number("score")??0,tiebreakers:e.tiebreakers.length?p.all("tiebreaker").map(Number):void 0,segments:p.ids("segments"),at:p.instant("at",e.timeZone)??void 0,metadata:p.text("metadata")??void 0,joins:p.checked("joins")?n:null}}async function d(p){let{userId:f,segments:m,joins:h}=u(p);if(!h||m.length)return{data:[]};let{data:g,problem:y}=await re(Sp,{...t,userId:f});return g?{data:(g.leaderboard?.standings?.entry?.segments??g.leaderboard?.segments??[]).filter(v=>!(s(v)&&s(h)))}:{problem:y}}function c(p,f=[]){let{joins:m,segments:h,...g}=u(p),y=[...new Set([...f,...h,...m?[m]:[]])].sort(),b={...g,segments:y.length?y:void 0,idempotencyKey:lh(u(p))},v=le(b.at,new Date().toISOString())?b.at:void 0;return{input:b,userId:b.userId,period:o,at:v}}let l=i(Jt,{label:"Made at",name:"at",zone:e.timeZone,required:r,hint:r?"The standings on screen are not open, so say when the score was made.":"Blank: now."});return i(R,{label:"Submit",document:Tp,readFirst:d,variables:c,beforeSend:(p,f,m)=>(mh(u(m)),!0),done:({submitScore:p},{input:f})=>(fh(f.idempotencyKey??""),kb(e,o,f,p)),children:[i("p",{class:"muted",children:["The score ",xb[e.operator]," in the ",a," standings",r&&", but skips any that are final, settled or expired","."]}),i(q,{label:"User id",name:"userId",required:!0,autofocus:!0}),i("div",{class:"fields",children:[i(me,{label:"Score",name:"score",required:!0}),e.tiebreakers.map(({name:p})=>i(me,{label:p,name:"tiebreaker",required:!0},p))]}),r&&l,n&&i(Ft,{label:`Put the entry in ${L(n)}, ${s(n)?"in place of any other team":"beside its other segments"}`,name:"joins",defaultChecked:!0}),i("details",{children:[i("summary",{children:"More"}),i("div",{class:"stack",children:[!r&&l,i(Or,{label:"Segments",name:"segments",hint:"One on each line, in place of the entry's. Blank: an entry keeps its own, and a new one takes the user's."}),i(X,{label:"Metadata",name:"metadata",hint:"Whoever can read the leaderboard can read it."})]})]})]})}function kb(e,t,n,r){let{standings:o}=r.leaderboard,a=o?.entry,s=`${x(n.score)} for ${_(a?.user??{id:String(n.userId)})}`,u=r.replayed?`${s} had reached ${_(e)} already, and counts once.`:`Submitted ${s} to ${_(e)}.`;if(!o)return Ne(`${u} It skipped the ${hh(t)} standings of that time, which have expired.`);let d=`the ${gn(o,e.timeZone)}`,c=t===e.periods[0];if(o.results||c&&a&&!r.entry)return Ne(`${u} It skipped ${d}, which take no more scores, and counts in the other periods. Do not repeat it.`);if(!a)return Ne(`${u} They do not show in ${d}: they are hidden, or those standings are settled.`);let l=`rank ${x(a.rank)} overall, with ${x(a.score)}, in ${d}`,p=n.segments?` The entry is in ${Ga(a.segments.map(L))}.`:"";return c&&!r.changed&&!r.replayed?Ne(`${u} It did not change their score: still ${l}.${p}`):`${u} Now ${l}.${p}`}function hh(e){return e.toLowerCase().replace("_","-")}var gh=320,Md=190,Pb=6.7,Ad=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3}).format;function yh({points:e,marks:t}){let n=e.map(({score:h})=>h),r=Math.min(...n),o=Math.max(...n),a=e.at(-1)?.position??1,s=[...new Set([r,(r+o)/2,o])],u=new Set(s.map(Ad)).size===s.length?Ad:x,c={left:Pb*Math.max(...s.map(h=>u(h).length))+10,right:gh-12,top:20,bottom:Md-36},l=h=>c.left+(c.right-c.left)*Math.log(h)/Math.log(a),p=h=>{let g=o===r?.5:(h-r)/(o-r);return c.bottom-(c.bottom-c.top)*g},f=e.map(({position:h,score:g})=>`${l(h)},${p(g)}`).join(" "),m=Array.from({length:String(a).length},(h,g)=>10**g);return i("svg",{class:"chart",viewBox:`0 0 ${gh} ${Md}`,role:"img",children:[i("title",{children:`Scores between ${x(r)} and ${x(o)}, by position`}),s.map(h=>i("g",{children:[i("line",{class:"grid",x1:c.left,x2:c.right,y1:p(h),y2:p(h)}),i("text",{x:c.left-7,y:p(h)+3.5,"text-anchor":"end",children:u(h)})]},h)),m.map(h=>i("text",{x:l(h),y:c.bottom+16,"text-anchor":"middle",children:Ad(h)},h)),i("text",{x:(c.left+c.right)/2,y:Md-4,"text-anchor":"middle",children:"Position, on a logarithmic scale"}),i("polygon",{class:"area",points:`${c.left},${c.bottom} ${f} ${c.right},${c.bottom}`}),i("polyline",{class:"curve",points:f}),t.map(({label:h,point:g})=>g&&i("g",{transform:`translate(${l(g.position)})`,children:[i("line",{class:"mark",y1:c.top-4,y2:c.bottom}),i("circle",{cy:p(g.score),r:3.5}),i("text",{y:c.top-9,"text-anchor":"middle",children:h.replace("Top ","")})]},h))]})}var Od=[1,10,50];function Fd(e,t){return Math.floor(t*e/100)}function Nb(e){let t=(r,o)=>Array.from({length:r},(a,s)=>Math.round(o((s+1)/r))),n=[...t(10,r=>r*10),...t(30,r=>e**r),...t(20,r=>e*r),...Od.map(r=>Fd(r,e))];return[...new Set(n)].filter(r=>r>=1&&r<=e).sort((r,o)=>r-o)}async function bh({pinned:e,segment:t}){let n={...e,segment:t},r=await re(oa,n);if(!r.data)return{problem:r.problem};let o=r.data.leaderboard?.standings?.totalCount??0;if(o===0)return{data:{total:o,points:[]}};let a=Nb(o).map(l=>`p${l}: entries(first: 1, offset: ${l-1}) { ...Point }`),s=new T(`
query Spread($id: ID!, $period: Period, $at: DateTime, $segment: ID) {
  leaderboard(id: $id) {
    standings(period: $period, at: $at, segment: $segment) {
      ${a.join(`
      `)}
    }
  }
}
fragment Point on EntryConnection { nodes { position score } }`),{data:u,problem:d}=await re(s,n),c=Object.values(u?.leaderboard?.standings??{}).flatMap(({nodes:l})=>l);return{data:u&&{total:o,points:c,document:s},problem:d}}function vh(e){let{place:t,pinned:n,segment:r}=e,o=kn("",()=>bh(e)),{total:a=0,points:s=[],document:u}=o.data??{},d=Od.map(l=>({label:`Top ${l}%`,point:s.find(({position:p})=>p===Fd(l,a))})),c=[{label:"Best",point:s[0]},...d,{label:"Worst",point:s.at(-1)}];return i("section",{class:"card","aria-labelledby":"spread",children:[i("div",{class:"heading",children:[i("h3",{id:"spread",children:"Spread of scores"}),o.data&&i("span",{class:"muted",children:ue(a,"entry","entries")})]}),i(M,{of:o}),s.length>1&&i(yh,{points:s,marks:d}),s.length>0&&i("table",{class:"figures","aria-label":"Cut-offs",children:[i("thead",{children:i("tr",{children:[i("th",{children:"Cut-off"}),i("th",{class:"number",children:"Position"}),i("th",{class:"number",children:"Score"})]})}),i("tbody",{children:c.map(({label:l,point:p})=>i("tr",{children:[i("th",{scope:"row",children:p?i("a",{href:$(we({...t,show:null},p.position-1)),onClick:Cb,children:l}):l}),i("td",{class:"number muted",children:p?x(p.position):"Too few entries"}),i("td",{class:"number score",children:p&&x(p.score)})]},l))})]}),u&&i(E,{of:"this chart",operations:[[u,{...n,segment:r}]]})]})}function Cb(){let e=document.getElementById("list");e?.focus({preventScroll:!0}),Td(e)}function _h({board:e,place:t,period:n,standings:r,state:o}){let a=f=>({...t,offset:null,...f}),s=r&&Lp(r,e.timeZone),u=Ji(s,e.timeZone).slice(0,10),d=Ge(f=>{let m=f.text("day"),h=Xi(e.dayStartsAtHour),g=m&&m!==u?Ki(`${m}T${h}`,e.timeZone):t.at,y=f.id("segment");_e(a({at:g,segment:y,...y&&t.show==="teams"&&{show:null,around:null}}))}),c=r?.endsAt,l=s&&!(e.startsAt&&le(s,e.startsAt)),p=c&&(o==="Ended"||o==="Final")&&!le(e.endsAt,c);return i("form",{class:"fields row",onSubmit:d,children:[i(ea,{label:"Period",options:jn(e.periods),value:n,onPick:f=>_e(a({period:f,at:null}))}),n!=="ALL_TIME"&&i(X,{label:`${n==="ROLLING"?"Last day":"Day"} (${Ee(e.timeZone)})`,name:"day",type:"date",max:"9999-12-30",follows:u}),i(q,{label:"Segment",name:"segment",placeholder:"All",follows:t.segment??""}),i("button",{type:"submit",children:"Show"}),n!=="ALL_TIME"&&i(Sd,{label:"Earlier and later standings",steps:[["Earlier",l?a({at:je(s,-1)}):void 0],["Later",p?a({at:c}):void 0],["Latest",!!t.at&&a({at:null})]]})]})}function wh({board:e,place:t}){let{scores:n}=G(),r=Z(null),o=e.periods.find(v=>v===t.period)??e.periods[0]??"ALL_TIME",a={id:e.id,period:o,segment:t.segment??null},s={...a,...Xp(Ta(Sa(e,o,a.segment,!1),t),t)},{changes:u,live:d}=va(cd,s),c={...a,at:t.at??null},l=F(ld,c,{changes:u}),{leaderboard:p,now:f,asked:m}=l.data??{},h=p?.standings??void 0,g=h&&f?ha(e,h,f):void 0,y=m?.segment?String(m.segment):null,b=h&&{board:e,place:t,pinned:Rr(e.id,h),segment:y,changes:u};return i("div",{class:"columns",children:[i("section",{class:"card",children:[i(_h,{board:e,place:t,period:o,standings:h,state:g}),i(M,{of:l}),l.data&&!h&&i("p",{class:"empty",children:["There are no such standings: they have expired, or lie outside the leaderboard's dates."," ",i("a",{href:$({page:"standings",id:e.id,period:o}),children:"Show the latest"})]}),b&&g&&i(D,{children:[i("div",{class:"summary",children:[i("div",{class:"heading start",children:[i("h3",{children:[gn(h,e.timeZone),y&&i("bdi",{children:[" in ",L(y)]})]}),i(Er,{state:g}),g==="Open"&&i(ma,{when:d}),n&&(g==="Open"||g==="Ended")&&i(ee,{label:"Submit a score",class:"primary end",title:`Score on ${_(e)}`,children:i(ph,{board:e,pinned:b.pinned,segment:y,isLate:g!=="Open"})})]}),i("p",{class:"muted",children:Mb(e,h,g)})]}),i("button",{type:"button",class:"small stacked-only",onClick:()=>r.current?.scrollIntoView(),children:"Skip to the spread of scores"}),i(dh,{standingsId:h.id,shown:b,state:g})]})]}),i("div",{ref:r,class:"stack",children:[b&&i(vh,{...b},h.id),i("section",{class:"card",children:i(E,{of:"picking and following these standings",operations:[[ld,c],[cd,s]]})})]})]})}function Mb(e,{startsAt:t,endsAt:n,finalAt:r},o){let a=e.timeZone,u=[["From",e.startsAt&&le(t,e.startsAt)?e.startsAt:t],["Until",n&&le(e.endsAt,n)?e.endsAt:n],[o==="Final"?"Final since":"Final from",r]].flatMap(([d,c])=>c?`${d} ${fn(c,a)}`:[]);return u.length?`${u.join(" \xB7 ")} (${Ee(a)})`:""}function Ia({board:e}){return i(ee,{label:"Delete\u2026",title:`Delete ${_(e)}?`,children:i(Ab,{board:e})})}function Ab({board:e}){return i(R,{label:"Delete for good",danger:!0,document:hp,repeatTakes:"a leaderboard created under this id since",variables:()=>({id:e.id}),done:({deleteLeaderboard:{deletedId:t}})=>(_e({page:"leaderboards"},{replace:!0}),t?`Deleted ${_(e)}.`:Ne(`${_(e)} is gone already.`)),children:[i("p",{children:"These go, and cannot be brought back. Profiles stay."}),i("ul",{children:[e.periods?.map(t=>i(Ob,{id:e.id,period:t},t)),!e.periods&&i("li",{children:"All its standings"}),i("li",{children:["Its settings, final results, bans and hidings",e.league&&", and every user's tier"]})]})]})}function Ob({id:e,period:t}){let n=F(fp,{id:e,period:t}).data?.leaderboard?.standings,r=n?ue(n.totalCount,"entry","entries"):"all entries";return i("li",{children:[Me(t),": ",r,t!=="ALL_TIME"&&" in the latest standings, and all earlier standings"]})}async function Da(e){let{data:t,problem:n="The leaderboard has expired or was deleted."}=await re(hn,{id:e});return t?.leaderboard?{data:{board:t.leaderboard,now:t.now}}:{problem:n}}function Hr(e,{expiresAt:t,timeZone:n}){return t?`${e} It will be deleted on ${ce(t,n)}.`:e}var $d=3;function Fb({board:e,now:t}){let n=$d-(e.finalAfterSeconds??$d);return je(t,Math.max(0,n)*1e3)}function Sh(e){return i(ee,{label:"End now\u2026",title:`End ${_(e.board)} now?`,children:i($b,{...e})})}function $b({board:e,now:t}){let{retentionSeconds:n}=e;async function r(){let o=await Da(e.id);return o.data?.board.status==="ENDED"?{problem:"It has ended already."}:o}return i(R,{label:"End it",danger:!0,document:na,readFirst:r,variables:(o,a={board:e,now:t})=>({input:{id:e.id,endsAt:Fb(a),deleteExpired:n===0}}),done:({updateLeaderboard:{leaderboard:o}})=>Hr(`Ended ${_(o)} as of ${ce(o.endsAt??t,e.timeZone)}.`,o),children:[i("p",{children:["It takes no more scores, but for late ones and corrections. ",Eb(e)]}),n!==null&&i("p",{class:"warning",children:["The whole leaderboard will be deleted ",n?`in ${Ot(n)}`:"at once",", with all its standings and results, as its retention is then over."]})]})}function Eb({finalAfterSeconds:e}){return e===null?"A later end opens it again.":`Its standings become final ${e<$d?"within seconds":`in ${Ot(e)}`}, and it cannot be opened again after that.`}var xa={ADD:"Is added to the total",SET:"Replaces the score",BEST:"Counts if it is the best"},ka={FIRST_TO_REACH:"First to reach: 1, 2, 3, 4",SHARED:"Shared: 1, 2, 2, 4",DENSE:"Dense: 1, 2, 2, 3"},Xt={RESTRICTED:"Users whose token lists it",SIGNED_IN:"Any signed-in user",PUBLIC:"Anyone"};function Th(e,t,n){let r=a=>e.edited(a)?e.number(a):n?.[a]??null,o={min:r("min"),max:r("max"),perMinute:r("perMinute")};return{name:e.text("name"),startsAt:e.instant("startsAt",t),endsAt:e.instant("endsAt",t),finalAfterSeconds:e.seconds("finalAfterSeconds"),retentionSeconds:e.seconds("retentionSeconds"),visibility:e.choice("visibility"),cacheSeconds:e.number("cacheSeconds"),clientWrites:e.checked("clientWrites"),rankMovement:e.checked("rankMovement"),limits:Object.values(o).some(a=>a!==null)?o:null}}function Ih(e){let t=e.id("timeZone"),n=e.all("tiebreakerOrder"),r=e.ids("tiers"),o=a=>e.number(a)??0;return{id:e.id("id"),operator:e.choice("operator"),order:e.choice("order"),ties:e.choice("ties"),tiebreakers:e.all("tiebreaker").map((a,s)=>({name:a.trim(),order:n[s]??"HIGHEST_FIRST"})).filter(({name:a})=>a),periods:[...new Set(e.all("period"))],timeZone:t,dayStartsAtHour:o("dayStartsAtHour"),weekStartsOn:e.choice("weekStartsOn"),seasonDays:e.number("seasonDays"),rollingDays:e.number("rollingDays"),teamPrefix:e.id("teamPrefix")||null,...Th(e,t),league:r.length?{tiers:r,size:o("size"),promote:o("promote"),demote:o("demote")}:null}}function Dh(e,t){let{limits:n,...r}=Th(e,t.timeZone,t.limits);return{id:t.id,...Object.fromEntries(Object.entries(r).filter(([o])=>e.edited(o))),limits:["min","max","perMinute"].some(o=>e.edited(o))?n:void 0}}function xh({board:e}){let{league:t}=e,n=e.tiebreakers.map(({name:r,order:o})=>`${r} (${Me(o).toLowerCase()})`);return i($r,{rows:[["A new score",xa[e.operator]],["Order",Me(e.order)],["Ties",ka[e.ties]],["Tiebreakers",n.join(", ")||"None"],["Periods",e.periods.map(Me).join(", ")],["Time zone",e.timeZone],["Days start at",Xi(e.dayStartsAtHour)],["Weeks start on",Me(e.weekStartsOn)],["A season lasts",e.seasonDays?`${e.seasonDays} days`:null],["A window holds",e.rollingDays?`${e.rollingDays} days`:null],["League",t?t.tiers.join(", "):"None"],["Cohorts",t&&`${t.size} seats, ${t.promote} promoted, ${t.demote} demoted`],["Team prefix",e.teamPrefix]]})}var kh=["ALL_TIME","DAILY","WEEKLY","MONTHLY","SEASON","ROLLING"],Ph=["HIGHEST_FIRST","LOWEST_FIRST"],Rb=["MONDAY","TUESDAY","WEDNESDAY","THURSDAY","FRIDAY","SATURDAY","SUNDAY"];function Wr({board:e}){let[t,n]=U("UTC"),[r,o]=U([]);return i(D,{children:[i("div",{class:"fields",children:[!e&&i(q,{label:"Id",name:"id",required:!0,hint:"What your code calls it. It cannot change."}),i(X,{label:"Name",name:"name",defaultValue:e?.name??"",hint:"For display. Optional."})]}),i(Lb,{board:e}),!e&&i(Bb,{}),!e&&i(Ub,{chosen:r,onPeriods:o,onZone:n}),i(Zb,{board:e,zone:e?.timeZone??t,hasSeasons:(e?.periods??r).includes("SEASON")}),i(Vb,{board:e}),!e&&i(Hb,{}),!e&&i(Wb,{})]})}function Lb({board:e}){return i("fieldset",{children:[i("legend",{children:"Readers"}),i("div",{class:"fields",children:[i($t,{label:"Visible to",name:"visibility",options:Object.entries(Xt),initial:e?.visibility??"SIGNED_IN"}),i(me,{label:"Seconds in a cache",name:"cacheSeconds",step:1,min:1,max:3600,initial:e?.cacheSeconds,hint:"How long a CDN may keep what anyone can read. Blank: not at all."})]}),i(Ft,{label:"Arrows: keep each entry's rank of yesterday",name:"rankMovement",defaultChecked:e?.rankMovement})]})}function Bb(){return i("fieldset",{children:[i("legend",{children:"Ranking"}),i("div",{class:"fields",children:[i($t,{label:"A new score",name:"operator",options:Object.entries(xa)}),i($t,{label:"Order",name:"order",options:jn(Ph)}),i($t,{label:"Ties",name:"ties",options:Object.entries(ka)})]}),i("details",{children:[i("summary",{children:"Tiebreakers, which separate equal scores"}),[1,2,3].map(e=>i("div",{class:"fields",children:[i(X,{label:`Tiebreaker ${e}`,name:"tiebreaker"}),i($t,{label:`Order of tiebreaker ${e}`,name:"tiebreakerOrder",options:jn(Ph)})]},e))]})]})}function Ub({chosen:e,onPeriods:t,onZone:n}){return i("fieldset",{onInput:({currentTarget:{form:r}})=>r&&t(new pn(r).all("period")),children:[i("legend",{children:"Periods"}),i("div",{class:"fields",children:[i($t,{label:"Main period",name:"period",options:jn(kh),hint:"Shown by default, and played by a league."}),i("fieldset",{class:"checks",children:[i("legend",{children:"Scores also count toward"}),kh.map(r=>i(Ft,{label:Me(r),name:"period",value:r},r))]})]}),i("div",{class:"fields",children:[e.includes("SEASON")&&i(me,{label:"Days in a season",name:"seasonDays",step:1,min:2,max:366,required:!0,initial:28}),e.includes("ROLLING")&&i(me,{label:"Days in a rolling window",name:"rollingDays",step:1,min:2,max:31,required:!0,initial:7,hint:"Today included. Each score is stored once for each of them."})]}),i("div",{class:"fields",children:[i(q,{label:"Time zone",name:"timeZone",list:"zones",required:!0,defaultValue:"UTC",onInput:r=>n(r.currentTarget.value.trim())}),i("datalist",{id:"zones",children:Intl.supportedValuesOf("timeZone").map(r=>i("option",{value:r},r))}),i(me,{label:"Days start at hour",name:"dayStartsAtHour",step:1,min:0,max:23,initial:0}),i($t,{label:"Weeks start on",name:"weekStartsOn",options:jn(Rb)})]})]})}function Zb({board:e,zone:t,hasSeasons:n}){let r=e&&e.status!=="UPCOMING",o=n?"Seasons are counted from this day.":"Blank: at once.",a=e?.finalAfterSeconds!=null;return i("fieldset",{children:[i("legend",{children:"Dates"}),i("div",{class:"fields",children:[i(Jt,{label:"Starts",name:"startsAt",zone:t,initial:e?.startsAt,disabled:r,required:n,hint:r?"Fixed, since it has begun.":o}),i(Jt,{label:"Ends",name:"endsAt",zone:t,initial:e?.endsAt,hint:"Blank: never."})]}),i("div",{class:"fields",children:[i(sd,{label:"Final after",name:"finalAfterSeconds",initial:e?.finalAfterSeconds,disabled:a,hint:`How long ended standings take late scores and corrections. ${a?"Fixed, since it was set.":"Can be set once. Blank: never final."}`}),i(sd,{label:"Retention",name:"retentionSeconds",initial:e?.retentionSeconds,hint:"How long ended standings are kept. This long after its end, the whole leaderboard is deleted. Blank: for good."})]})]})}function Vb({board:e}){return i("fieldset",{children:[i("legend",{children:"Limits"}),i("div",{class:"fields",children:[i(me,{label:"Lowest score",name:"min",initial:e?.limits?.min}),i(me,{label:"Highest score",name:"max",initial:e?.limits?.max}),i(me,{label:"Scores a minute, per user",name:"perMinute",step:1,initial:e?.limits?.perMinute})]}),i(Ft,{label:"Users may submit their own scores",name:"clientWrites",defaultChecked:e?.clientWrites})]})}function Hb(){return i("fieldset",{children:[i("legend",{children:"Teams"}),i(q,{label:"Team prefix",name:"teamPrefix",hint:"A user's team is their segment that starts with this, such as guild:. Scores must add up. Blank: no teams."})]})}function Wb(){return i("fieldset",{children:[i("legend",{children:"League"}),i(Or,{label:"Tiers",name:"tiers",hint:"One on each line, lowest first. Blank: no league."}),i("div",{class:"fields",children:[i(me,{label:"Seats in a cohort",name:"size",step:1,required:!0,initial:30}),i(me,{label:"Promoted",name:"promote",step:1,required:!0,initial:5}),i(me,{label:"Demoted",name:"demote",step:1,required:!0,initial:5})]})]})}function Nh(e,t,n){let{retentionSeconds:r=t.retentionSeconds,endsAt:o=t.endsAt}=e,a=o&&r!==null?je(o,r*1e3):null;if(le(a,n))return{warnings:["The whole leaderboard is deleted at once, as its end is then past its retention."],deletesAtOnce:!0};let s=[],d=r!==null&&r<(t.retentionSeconds??Number.POSITIVE_INFINITY)&&t.periods.some(l=>l!=="ALL_TIME");if(d){let l=ce(je(n,-r*1e3),t.timeZone);s.push(`Standings that ended before ${l} are deleted at once, with their results. Each later one goes ${Ot(r)} after it ends.`)}a&&!le(t.expiresAt,a)&&s.push(`The whole leaderboard will be deleted on ${ce(a,t.timeZone)}, with all its standings and results, as its retention is then over.`),e.endsAt&&le(e.endsAt,n)&&s.push(`It ends as of ${ce(e.endsAt,t.timeZone)}. It takes no more scores, and standings that begin later are out of reach.`),e.finalAfterSeconds!=null&&t.finalAfterSeconds===null&&s.push(`Standings become final ${Ot(e.finalAfterSeconds)} after they end, and older ones at once. They then take no scores or corrections, and this setting can never change.`);let c=Object.keys(Xt);return e.visibility&&c.indexOf(e.visibility)>c.indexOf(t.visibility)&&s.push(`${Xt[e.visibility]} can then read its names, scores and metadata, past ones too.`),{warnings:s,deletesAtOnce:d}}function Ch({board:e}){let t=Z(null),n=Z(new Set).current,r=Z(void 0);async function o(){let u=r.current;r.current=void 0,n.clear();let{data:d,problem:c}=await Da(e.id);return{data:d&&{...d,accepted:u},problem:c}}function a(u){Fp(`Change ${_(e)}?`,u.warnings,"Save anyway",()=>{r.current=u,t.current?.form?.requestSubmit()})}function s(){let u=[...n].map(d=>({field:d,value:d.value,checked:d.checked}));t.current?.form?.reset();for(let{field:d,...c}of u)Object.assign(d,c)}return i(R,{label:"Save",document:na,readFirst:o,variables:(u,d)=>({input:{...Dh(u,d?.board??e),deleteExpired:d?.accepted?.deletesAtOnce}}),beforeSend:({input:u},d)=>{let c=Nh(u,d.board,d.now);return d.accepted||c.warnings.length===0?!0:(a(c),!1)},done:({updateLeaderboard:u},{input:d},{now:c})=>(s(),Yb(d,u.leaderboard,c)),children:i("fieldset",{ref:t,class:"stack plain",onInput:u=>n.add(u.target),children:i(Wr,{board:e})})})}function Yb({id:e,...t},n,r){let o=_(n);return le(n.expiresAt,r)?`${o} is past its retention, and is deleted.`:Object.values(t).every(a=>a===void 0)?Ne(`Nothing to change in ${o}.`):Hr(`Saved the settings of ${o}.`,n)}function Mh({board:e,now:t}){let{management:n}=G();return i("div",{class:"columns even",children:[i("section",{class:"card",children:[i("h3",{children:n?"Change":"Changing these needs the API key"}),n?i(Ch,{board:e}):i("fieldset",{class:"stack plain",disabled:!0,children:i(Wr,{board:e})})]}),i("div",{class:"stack",children:[i("section",{class:"card",children:[i("h3",{children:"Fixed at creation"}),i(xh,{board:e}),i(E,{of:"this view",operations:[[hn,{id:e.id}]]})]}),n&&i("section",{class:"card",children:i("div",{class:"heading",children:[i("h3",{children:"This leaderboard"}),i("div",{class:"actions",children:[e.status==="OPEN"&&i(Sh,{board:e,now:t}),i(Ia,{board:e})]})]})})]})]})}function Ah({id:e,place:t}){let{moderation:n,management:r}=G(),o=F(hn,{id:e});if(!o.data)return i("div",{class:"stack",children:[i(M,{of:o}),o.code==="INTERNAL"&&r&&i(Ia,{board:{id:e}})]});let{leaderboard:a,now:s}=o.data;if(!a)return i(jb,{id:e});let u=pa(a,s),d=t.page==="restrictions"&&!n?"standings":t.page,c=(l,p)=>i("a",{href:$({page:l,id:e}),"aria-current":l===d&&"page",children:p});return i(D,{children:[i("div",{class:"page-head",children:[i("div",{class:"heading start",children:[i("h2",{class:"title",children:i("bdi",{children:a.name||L(e)})}),i(Er,{state:u})]}),i("p",{class:"muted",children:[i("bdi",{class:"id",children:L(e)})," ",Qb(a,u)]}),i("p",{class:"terms",children:[i("span",{class:a.visibility==="PUBLIC"?"badge accent":"badge",children:qb(a)}),a.expiresAt&&i("span",{class:"badge warning",children:["Will be deleted on ",ce(a.expiresAt,a.timeZone)]})]}),i("nav",{class:"tabs","aria-label":"Leaderboard",children:[c("standings","Standings"),n&&c("restrictions","Restricted users"),c("settings","Settings")]}),i(M,{of:o})]}),d==="standings"&&i(wh,{board:a,place:{...t,page:d}}),d==="restrictions"&&i(Yp,{board:a,place:t}),d==="settings"&&i(Mh,{board:a,now:s})]})}function qb({visibility:e,cacheSeconds:t}){let n=`Visible to ${Xt[e].toLowerCase()}`;return e==="PUBLIC"?t?`${n}, and cached for ${Ot(t)}`:n:ft.value?n:`${n}, but in open mode to anyone`}function Qb(e,t){let n=(r,o)=>o?`${r} ${ce(o,e.timeZone)}. `:"";return t==="Upcoming"?n("Opens",e.startsAt)+n("Ends",e.endsAt):t==="Open"?n("Ends",e.endsAt):n("Ended",e.endsAt)+n(t==="Final"?"Final since":"Becomes final",Dd(e))}function jb({id:e}){return i("section",{class:"card narrow",children:[i("h2",{children:"No such leaderboard"}),i("p",{children:[i("bdi",{class:"bare-id",children:L(e)})," has expired, was deleted or was never created. It shows here as soon as it exists."]}),i("a",{href:$({page:"leaderboards"}),children:"All leaderboards"})]})}function Pa({isFirst:e=!1}){return G().management?i("section",{class:"card form",children:[i("h2",{class:"title",children:e?"Create your first leaderboard":"New leaderboard"}),i("p",{class:"muted",children:["Only the id is required. The name, the readers, the dates, the limits and the arrows can change later.",e&&" For sample data instead, start the server with --demo."]}),i(R,{label:"Create",document:pp,readFirst:t=>re(hn,{id:t.id("id")}),variables:t=>({input:Ih(t)}),done:({createLeaderboard:{leaderboard:t}},n,r)=>{_e({page:"standings",id:t.id});let o=_(t);return r.leaderboard?Ne(`Nothing was created: ${o} exists already, with these settings.`):Hr(`Created ${o}.`,t)},children:i(Wr,{})})]}):i("p",{class:"card narrow",children:"Creating a leaderboard needs the API key."})}function Oh({place:e}){return G().moderation?i(zb,{place:{...e,page:"leaderboards"}}):i(Gb,{})}function Gb(){return i("form",{class:"card narrow",onSubmit:Ge(e=>_e({page:"standings",id:e.id("id")})),children:[i("h2",{children:"Open a leaderboard"}),i("p",{class:"muted",children:"Listing them needs the scope moderation, which this key lacks."}),i(q,{label:"Leaderboard id",name:"id",required:!0}),i("button",{type:"submit",class:"primary",children:"Open"})]})}function zb({place:e}){let{management:t}=G(),n={prefix:ta(e.prefix??"")||null,after:e.after??null},r=F(ud,n),{leaderboards:o,now:a,asked:s}=r.data??{},u=o?.nodes.length===0,[d,c]=U(!1),l=u&&!s?.prefix&&!s?.after&&r.code!=="INTERNAL";return d||l&&t?i("div",{onInput:()=>c(!0),children:i(Pa,{isFirst:!0})}):i("section",{class:"card",children:[i("div",{class:"heading",children:[i("h2",{class:"title",children:"Leaderboards"}),t&&i("a",{class:"button primary",href:$({page:"create"}),children:"New leaderboard"})]}),i(q,{label:"Id starts with",type:"search",value:e.prefix??"",onInput:p=>_e({page:"leaderboards",prefix:p.currentTarget.value},{replace:!0})}),i(M,{of:r}),r.code==="INTERNAL"&&n.prefix&&i("a",{href:$({page:"settings",id:n.prefix}),children:["Open ",L(n.prefix)]}),u&&i("p",{class:"empty",children:s?.prefix?"No id starts with that.":"There are no leaderboards here."}),i(la,{place:e,pageInfo:o?.pageInfo}),o&&a&&!u&&i(Jb,{boards:o.nodes,now:a,noCount:r.problem?"Unknown":"Expired"}),i(E,{of:"this view",operations:[[ud,n]]})]})}function Jb({boards:e,now:t,noCount:n}){return i("table",{children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"Leaderboard"}),i("th",{class:"wide-only",children:"Periods"}),i("th",{class:"wide-only",children:"Visible to"}),i("th",{children:"State"}),i("th",{class:"number",children:"Entries"})]})}),i("tbody",{children:e.map(r=>i("tr",{children:[i("td",{class:"main",children:[i(Fr,{of:r,link:$({page:"standings",id:r.id})}),r.expiresAt&&i("small",{children:["Will be deleted on ",ce(r.expiresAt,r.timeZone)]})]}),i("td",{class:"wide-only muted",children:r.periods.map(Me).join(", ")}),i("td",{class:"wide-only muted",children:Xt[r.visibility]}),i("td",{children:i(Er,{state:pa(r,t)})}),i("td",{class:"number",children:r.standings?x(r.standings.totalCount):n})]},r.id))})]})}function Kb(e){let{standings:t,earlier:n,restriction:r}=e,o=[];return(t?.entry||r)&&o.push({board:e,standings:t,score:t?.entry?.score??r?.score}),n?.entry&&o.push({board:e,standings:n,score:n.entry.score}),o}function Ed(e,t,n){return{userId:e,period:t,ids:n,recurs:t!=="ALL_TIME"}}async function Fh(e,t){let n=[],r=null,o;do{let a=await Xb(e,r);if(!a.data)return{problem:a.problem};n.push(...a.data.findings),o??=a.problem,r=a.data.next}while(r&&!t.aborted);return{data:n,problem:o}}async function Xb(e,t){let n=await re(aa,{after:t});if(!n.data?.leaderboards)return{problem:n.problem};let{nodes:r,pageInfo:o}=n.data.leaderboards,a=f=>r.filter(({periods:m})=>m.includes(f)).map(({id:m})=>m),s=[...new Set(r.flatMap(({periods:f})=>f))],u=await Promise.all(s.map(f=>re(sa,Ed(e,f,a(f))))),d=u.find(({data:f})=>!f);if(d)return{problem:d.problem};let c=u.flatMap(({data:f})=>f?.leaderboardsById??[]).flatMap(f=>f?Kb(f):[]),l=r.flatMap(({id:f})=>c.filter(({board:m})=>m.id===f)),{problem:p}=u.find(({problem:f})=>f)??n;return{data:{findings:l,next:o.hasNextPage?o.endCursor:null},problem:p}}function $h({user:e}){let t=kn(e.id,a=>Fh(e.id,a),{everyMs:3e4}),n=t.data??[],[r]=n,o=Ed(e.id,r?.standings?.period??"ALL_TIME",r?[r.board.id]:[]);return i("section",{class:"card","aria-labelledby":"entries",children:[i("h2",{id:"entries",children:"Entries"}),i("p",{class:"muted",children:"In each leaderboard's latest standings, and those just before. For older ones, open the leaderboard."}),i(M,{of:t}),t.data?.length===0&&i("p",{class:"empty",children:"No recent entries, bans or hidings."}),n.length>0&&i("table",{"aria-labelledby":"entries",children:[i("thead",{children:i("tr",{children:[i("th",{class:"main",children:"Leaderboard"}),i("th",{class:"number",children:"Rank"}),i("th",{class:"number",children:"Score"}),i(bn,{})]})}),i("tbody",{children:n.map((a,s)=>i(ev,{user:e,finding:a,isFirst:a.board.id!==n[s-1]?.board.id},a.standings?.id??s))})]}),i(E,{of:"the entries",operations:[[aa,{after:null}],[sa,o]]})]})}function ev({user:e,finding:t,isFirst:n}){let{board:r,standings:o,score:a}=t,{timeZone:s,restriction:u}=r,d=o?.entry,c=o?Rr(r.id,o):{id:r.id};return i("tr",{children:[i("td",{class:"main",children:[i(Fr,{of:r,link:$({page:"standings",...c,around:e.id})}),o&&i("p",{class:"muted sentence",children:gn(o,s)}),u&&n&&i(Ur,{of:u,zone:s})]}),i("td",{class:"number",children:[d&&x(d.rank),d&&i("small",{children:["of ",x(o.totalCount)]})]}),i("td",{class:"number score",children:a==null?"None":x(a)}),i("td",{class:"action",children:i(yn,{user:e,pinned:c,compact:!0})})]})}function Yr({user:e,listId:t}){return`the list ${L(t)} of ${_(e)}`}function Eh(){return i(Ft,{label:"Also ignore such views if another device syncs them later",name:"forGood",defaultChecked:!0})}function Rh(e){return i(R,{label:"Add",document:xp,variables:t=>({input:{userId:e.user.id,listId:e.listId,itemId:t.id("itemId"),viewedAt:t.instant("viewedAt",Ro),metadata:t.text("metadata")}}),done:({recordView:{view:t}},{input:n})=>t?`${L(t.itemId)} is in ${Yr(e)}.`:`${n.itemId} does not show in ${Yr(e)}: it is paused, the item is hidden, or the view is too old or was removed.`,children:[i(q,{label:"Item id",name:"itemId",required:!0,autofocus:!0}),i(Jt,{label:"Viewed at",name:"viewedAt",zone:Ro,hint:"Blank: now."}),i(X,{label:"Metadata",name:"metadata",hint:"Blank: an earlier view's stays."})]})}function Lh({item:e,...t}){return i(R,{label:"Remove",danger:!0,document:kp,variables:n=>({input:{userId:t.user.id,listId:t.listId,itemIds:[e.id],forGood:n.checked("forGood")}}),done:()=>`Removed ${_(e)} from ${Yr(t)}.`,children:[i("p",{children:["This one view goes from ",Yr(t),"."]}),i(Eh,{})]})}function Bh({count:e,now:t,...n}){return i(R,{label:"Clear",danger:!0,document:Pp,variables:r=>({input:{userId:n.user.id,listId:n.listId,until:je(t,1),forGood:r.checked("forGood")}}),done:({clearHistory:r})=>`Cleared ${Yr(n)}: ${ue(r.removedCount,"view")} went.`,children:[i("p",{children:["This deletes ",ue(e,"view")," from ",Yr(n),", and any views of hidden items. They cannot be brought back."]}),i(Eh,{})]})}function Uh({user:e,paused:t}){return i(R,{label:t?"Pause":"Resume",document:Np,variables:()=>({input:{userId:e.id,paused:t}}),done:()=>`${t?"Paused":"Resumed"} the history of ${_(e)}.`,children:i("p",{children:t?"No list records their views until you, or they, resume.":"Every list records their views again."})})}var Zh=20;function Vh({user:e,place:t}){let n=t.list??"default",r=F(Dp,{}).data?.historyLists??[],o=[...new Set([...r.map(({id:a})=>a),n])];return i("section",{class:"card","aria-labelledby":"history",children:[i("h2",{id:"history",children:"Recently viewed"}),o.length>1&&i(ea,{label:"List",options:o.map(a=>[a,a]),value:n,onPick:a=>_e({...t,list:a,offset:null})}),i(tv,{user:e,listId:n,place:t},n)]})}function tv({user:e,listId:t,place:n}){let r={userId:e.id,listId:t},{changes:o,live:a}=va(vd,r),s={...r,first:Zh,offset:et(n)},u=F(_d,s,{changes:o}),{history:d,now:c,asked:l}=u.data??{};return i(D,{children:[i(M,{of:u}),d&&c&&i(D,{children:[i("div",{class:"heading start",children:[i("span",{class:"muted",children:ue(d.totalCount,"item")}),i(ma,{when:a}),d.paused&&i("span",{class:"badge warning",children:"Paused"}),i("div",{class:"actions end",children:[i(ee,{label:"Add\u2026",class:"small",title:`Add a view for ${_(e)}`,children:i(Rh,{user:e,listId:t})}),i(ee,{label:d.paused?"Resume\u2026":"Pause\u2026",class:"small",title:`${d.paused?"Resume":"Pause"} the history of ${_(e)}`,children:i(Uh,{user:e,paused:!d.paused})}),i(ee,{label:"Clear\u2026",class:"small",title:`Clear the history of ${_(e)}?`,children:i(Bh,{user:e,listId:t,count:d.totalCount,now:c})})]})]}),d.totalCount===0&&i("p",{class:"empty",children:[_(e)," has viewed nothing in this list."]}),i("ol",{class:"views","aria-labelledby":"history",children:d.views.nodes.map(({itemId:p,viewedAt:f,metadata:m,item:h})=>{let g={id:p,name:h?.title},y=`Remove ${_(g)}`;return i("li",{children:[i(Gn,{...g,imageUrl:h?.imageUrl}),i("p",{class:"muted",children:[i("time",{dateTime:f,children:ce(f,Ro)}),m&&i("bdi",{class:"id",children:m})]}),i(ee,{label:"\u2715",class:"small","aria-label":y,title:`${y}?`,children:i(Lh,{user:e,listId:t,item:g})})]},p)})}),i(Kt,{place:n,offset:l?.offset??0,size:Zh,total:d.totalCount})]}),i(E,{of:"the history",operations:[[_d,s],[vd,r]]})]})}function Hh({id:e,result:t}){let{profiles:n}=G(),r=t.data?.user;return i("section",{class:"card profile","aria-labelledby":"profile",children:[i("h2",{id:"profile",class:"unseen",children:"Profile"}),i(M,{of:t}),r&&i("div",{class:"heading",children:[i(Gn,{id:e,name:r.name,imageUrl:r.avatarUrl}),n&&!t.problem&&i(ee,{label:"Edit profile",title:`Edit ${_(r)}`,children:i(nv,{user:r})})]}),i($r,{rows:r?.attributes?.map(({key:o,value:a})=>[o,a])??[]}),i(E,{of:"the profile",operations:[[ia,{id:e}]]})]})}function nv({user:e}){let[t,n]=U(e.attributes??[]);function r(o){let a=o.all("value"),s=o.all("key").map((d,c)=>({key:d,value:a[c]??""})).filter(({key:d})=>d);return{input:{userId:e.id,name:o.text("name"),avatarUrl:o.id("avatarUrl")||null,attributes:s}}}return i(R,{label:"Save",document:Cp,variables:r,done:({updateProfile:o})=>`Saved the profile of ${_(o.user)}.`,children:[i("p",{class:"muted",children:"If the server reads profiles from your application, it stops doing so for this user until you save a blank one."}),i(X,{label:"Name",name:"name",defaultValue:e.name??"",autofocus:!0}),i(q,{label:"Avatar URL",name:"avatarUrl",defaultValue:e.avatarUrl??""}),t.map(({key:o,value:a},s)=>i("div",{class:"fields",children:[i(q,{label:`Attribute ${s+1}`,name:"key",defaultValue:o,hint:"Blank: it goes."}),i(X,{label:`Value ${s+1}`,name:"value",defaultValue:a})]},s)),i("button",{type:"button",class:"small",onClick:()=>n([...t,{key:"",value:""}]),children:"Add an attribute"})]})}function Wh({user:e}){let t=()=>({userId:e.id});return i("section",{class:"card","aria-labelledby":"data",children:i("div",{class:"heading",children:[i("h2",{id:"data",children:"All their data"}),i("div",{class:"actions",children:[i(ee,{label:"Export\u2026",title:`Export ${_(e)}`,children:i(R,{label:"Download",document:Mp,variables:t,done:({exportUser:n})=>{let r=`user-${e.id.replace(/[^\w-]/g,"_")}.jsonl`;return rv(r,n),`Exported the data of ${_(e)} as ${r}.`},children:i("p",{children:"The file holds all that erasing would remove, with the reasons for any bans and hidings."})})}),i(ee,{label:"Erase\u2026",title:`Erase ${_(e)}?`,children:i(R,{label:"Erase for good",danger:!0,document:Ap,repeatTakes:"all that was stored about them since",variables:t,done:()=>`Erased all data of ${_(e)}.`,children:[i("p",{children:"These go, and cannot be brought back:"}),i("ul",{children:[i("li",{children:"Their profile"}),i("li",{children:"Their views in every list"}),i("li",{children:"Their entries in all standings of every leaderboard, and their rows in final results"}),i("li",{children:"Their bans, hidings, seats and tiers"})]}),i("p",{class:"muted",children:"Close their account in your application first, or their token can store data again."})]})})]})]})})}function rv(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([t],{type:"application/jsonl"})),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function Yh({place:e}){let{id:t}=e,n=i("form",{class:"fields row",onSubmit:Ge(r=>_e({page:"user",id:r.id("id")})),children:[i(q,{label:"User id",name:"id",required:!0,defaultValue:t??""},t),i("button",{type:"submit",class:"primary",children:"Open"})]});return t?i(D,{children:[i("div",{class:"page-head user-finder",children:n}),i(ov,{id:t,place:e},t)]}):i("section",{class:"card narrow",children:[i("h2",{children:"Find a user"}),i("p",{class:"muted",children:"Users are found by the id that your application gives them. The sample data has u87."}),n]})}function ov({id:e,place:t}){let{moderation:n,histories:r,privacy:o}=G(),a=F(ia,{id:e}),s={id:e,name:a.data?.user?.name};return i("div",{class:"columns even",children:[i("div",{class:"stack",children:[i(Hh,{id:e,result:a}),n&&i($h,{user:s}),o&&i(Wh,{user:s})]}),r&&i(Vh,{user:s,place:t})]})}function qh(){let e=Ic(),t=e.data?.rights,n=Z(null),{page:r,id:o}=pt.value,a=r==="user"||r==="create"?`${r} ${o}`:`leaderboard ${o}`,s=Z(a);return It(()=>{document.title=o?`${o} \xB7 ${r} \xB7 Topmost`:"Topmost",s.current!==a&&(n.current?.focus({preventScroll:!0}),scrollTo(0,0)),s.current=a},[r,o]),i(Qa.Provider,{value:t??{},children:[i(xc,{}),i("main",{ref:n,tabIndex:-1,children:[i("p",{id:"outage",class:"error",role:"alert",children:He.value&&`Offline: ${He.value}. What shows may be out of date. This page catches up by itself.`}),!e.data&&i(M,{of:e}),e.data&&!t&&i(mp,{refused:e.data.keyGiven}),t&&i(iv,{place:pt.value}),t&&i($p,{}),i(Rp,{})]})]})}function iv({place:e}){return e.page==="user"?i(Yh,{place:e}):e.page==="create"?i(Pa,{}):e.page==="leaderboards"||!e.id?i(Oh,{place:e}):i(Ah,{id:e.id,place:e},e.id)}qa();zd(i(qh,{}),document.getElementById("app")??document.body);
